package entity

import "strings"

// Key is an entity key that the compiler reads: its spellings, with spaces between, the usual first.
type Key string

// Names returns the spellings.
func (k Key) Names() []string { return strings.Fields(string(k)) }

// Keys of the world.
const (
	KeyBlockSize   Key = "_blocksize blocksize chopsize"
	KeyGridSize    Key = "gridsize"
	KeyIgnoreLeaks Key = "_ignoreleaks ignoreleaks"
	KeyKeepLights  Key = "_keeplights"
	KeyKeepModels  Key = "_keepmodels"
	KeyFarPlane    Key = "_farplanedist fogclip distancecull"
	KeyFogHull     Key = "_foghull"
	KeyFog         Key = "_fog fog"
)

// Keys of anything that has surfaces: the world, a group, a brush entity or a model.
const (
	KeyLightmapScale  Key = "_lightmapscale lightmapscale _ls"
	KeySampleSize     Key = "_samplesize _lightmapsamplesize _ss"
	KeyShadeAngle     Key = "_shadeangle _smoothnormals _smooth _sn _sa"
	KeyCastShadows    Key = "_castshadows _cs"
	KeyReceiveShadows Key = "_receiveshadows _rs"
	KeyAmbient        Key = "_ambient ambient"
	KeyColor          Key = "_color"
	KeyCelShader      Key = "_celshader"
)

// Keys of anything that has brushes or patches.
const (
	KeyPatchMeta      Key = "_patchmeta patchmeta"
	KeyPatchQuality   Key = "_patchquality patchquality"
	KeyPatchSubdivide Key = "_patchsubdivide patchsubdivide"
	KeyIndexMap       Key = "_indexmap alphamap"
	KeyLayers         Key = "_layers layers"
	KeyLayerShader    Key = "_shader shader"
	KeyLayerOffsets   Key = "_offsets offsets"
	KeyTerrainMin     Key = "min"
	KeyTerrainMax     Key = "max"
	KeyClone          Key = "_clone _instance _ins"
	KeyCloneName      Key = "_clonename"
	KeyTargetName     Key = "_targetname targetname"
)

// Keys of misc_model, _decal, _skybox and flares.
const (
	KeyOrigin        Key = "origin"
	KeyAngle         Key = "angle"
	KeyAngles        Key = "angles"
	KeyTarget        Key = "_target target"
	KeySpawnFlags    Key = "spawnflags"
	KeyModel         Key = "model"
	KeyModelScale    Key = "modelscale"
	KeyModelScaleVec Key = "modelscale_vec"
	KeyFrame         Key = "_frame frame"
	KeySkin          Key = "_skin skin"
	KeyClipDepth     Key = "_clipdepth"
	// KeyRemap is the start of any number of keys, such as _remap2.
	KeyRemap       Key = "_remap"
	KeySkyboxScale Key = "_scale"
	KeyFlare       Key = "_flare"
	KeyFlareShader Key = "_flareshader"
)

// Keys of func_instance and misc_external_map.
const (
	KeyInstanceFile  Key = "file"
	KeyInstanceScale Key = "modelscale_vec modelscale _scale scale"
	KeyInstanceName  Key = "targetname"
	KeyFixupStyle    Key = "fixup_style"
	// KeyReplace is the start of any number of keys, such as replace01.
	KeyReplace        Key = "replace"
	KeyExternalMap    Key = "_external_map"
	KeyExternalClass  Key = "_external_map_classname"
	KeyExternalScale  Key = "_external_map_scale"
	KeyExternalAngle  Key = "_external_map_angle"
	KeyExternalAngles Key = "_external_map_angles"
)

// Keys of lights.
const (
	KeyLight         Key = "_light light"
	KeyLightScale    Key = "scale"
	KeyRadius        Key = "radius"
	KeyFade          Key = "fade"
	KeyAngleScale    Key = "_anglescale"
	KeyExtraDistance Key = "_extradist"
	KeyDeviance      Key = "_deviance _deviation _jitter"
	KeySamples       Key = "_samples"
	KeyFilterRadius  Key = "_filterradius _filteradius _filter"
	KeySun           Key = "_sun"
	KeyStyle         Key = "_style style"
)

// Keys of the world that the light stage reads.
const (
	KeyMinLight       Key = "_minlight"
	KeyMinVertexLight Key = "_minvertexlight"
	KeyMinGridLight   Key = "_mingridlight"
	KeyMaxLight       Key = "_maxlight"
	KeyFloodLight     Key = "_floodlight"
	KeyNoShaderSun    Key = "_noshadersun"
)

// KeyGroup is the keys that one kind of entity takes.
type KeyGroup struct {
	// Classes lists classnames. SurfaceOwners and BrushOwners stand for several.
	Classes []string
	Keys    []Key
}

// The kinds of entity that are known by what they hold.
const (
	// BrushOwners are the world, groups and brush entities.
	BrushOwners = "(brushes)"
	// SurfaceOwners are those, and misc_model.
	SurfaceOwners = "(surfaces)"
)

// KeyGroups lists every key that the compiler reads.
func KeyGroups() []KeyGroup {
	return []KeyGroup{
		{[]string{"worldspawn"}, []Key{KeyBlockSize, KeyGridSize, KeyIgnoreLeaks, KeyKeepLights, KeyKeepModels, KeyFarPlane, KeyFogHull, KeyFog,
			KeyMinLight, KeyMinVertexLight, KeyMinGridLight, KeyMaxLight, KeyFloodLight, KeyNoShaderSun}},
		{[]string{SurfaceOwners}, []Key{KeyLightmapScale, KeySampleSize, KeyShadeAngle, KeyCastShadows, KeyReceiveShadows,
			KeyAmbient, KeyColor, KeyCelShader}},
		{[]string{BrushOwners}, []Key{KeyOrigin, KeyPatchMeta, KeyPatchQuality, KeyPatchSubdivide, KeyIndexMap, KeyLayers,
			KeyLayerShader, KeyLayerOffsets, KeyTerrainMin, KeyTerrainMax, KeyClone, KeyCloneName, KeyTargetName}},
		{[]string{"misc_model"}, []Key{KeyModel, KeyOrigin, KeyAngle, KeyAngles, KeyModelScale, KeyModelScaleVec, KeyFrame,
			KeySkin, KeyRemap, KeyTarget, KeySpawnFlags, KeyClipDepth}},
		{[]string{"func_instance"}, []Key{KeyInstanceFile, KeyOrigin, KeyAngle, KeyAngles, KeyInstanceScale, KeyInstanceName, KeyFixupStyle, KeyReplace}},
		{[]string{"misc_external_map"}, []Key{KeyExternalMap, KeyExternalClass, KeyOrigin, KeyExternalAngle, KeyExternalAngles, KeyExternalScale}},
		{[]string{"_decal"}, []Key{KeyOrigin, KeyTarget}},
		{[]string{"_skybox"}, []Key{KeyOrigin, KeyAngle, KeyAngles, KeySkyboxScale}},
		{[]string{"light", "lightJunior"}, []Key{KeyOrigin, KeyLight, KeyColor, KeySpawnFlags, KeyLightScale, KeyTarget, KeyRadius,
			KeyFade, KeyAngleScale, KeyExtraDistance, KeyDeviance, KeySamples, KeyFilterRadius, KeySun, KeyStyle, KeyFlare, KeyFlareShader}},
	}
}
