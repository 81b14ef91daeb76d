<?xml version="1.0"?>
<project version="2.0">
<var name="gobsp">"gobsp" q3map2<cond value="[MonitorAddress]"> -connect [MonitorAddress]</cond> -game quake3 -fs_basepath "[EnginePath]"<cond value="[GameName]"> -fs_game [GameName]</cond>[ExtraResourcePaths][ExtraQ3map2Args]</var>
<build name="gobsp: draft">
<command>[gobsp] -bsp "[MapFile]"</command>
<command>[gobsp] -vis -fast -saveprt "[MapFile]"</command>
<command>[gobsp] -light -fast -patchshadows -samplescale 4 "[MapFile]"</command>
</build>
<build name="gobsp: normal">
<command>[gobsp] -bsp "[MapFile]"</command>
<command>[gobsp] -vis -saveprt "[MapFile]"</command>
<command>[gobsp] -light -fast -patchshadows "[MapFile]"</command>
</build>
<build name="gobsp: final">
<command>[gobsp] -bsp -leaktest "[MapFile]"</command>
<command>[gobsp] -vis -saveprt "[MapFile]"</command>
<command>[gobsp] -light -fast -patchshadows -samples 3 -bounce 8 -dirty "[MapFile]"</command>
</build>
<build name="gobsp: lights only">
<command>[gobsp] -light -fast -patchshadows "[MapFile]"</command>
</build>
<build name="gobsp: entities only">
<command>[gobsp] -onlyents "[MapFile]"</command>
</build>
</project>
