textures/test/lamp
{
	qer_editorimage textures/test/white.png
	surfaceparm nomarks
	q3map_surfacelight 1000
	{
		map textures/test/white.png
	}
}

textures/test/redlamp
{
	qer_editorimage textures/test/red.png
	surfaceparm nomarks
	q3map_surfacelight 1000
	{
		map textures/test/red.png
	}
}

textures/test/sky
{
	qer_editorimage textures/test/white.png
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	skyparms - 512 -
	{
		map textures/test/white.png
	}
}

textures/test/sun
{
	qer_editorimage textures/test/white.png
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	q3map_sun 1 1 1 100 0 90
	skyparms - 512 -
	{
		map textures/test/white.png
	}
}

textures/test/water
{
	qer_editorimage textures/test/wall.png
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm water
	cull none
	{
		map textures/test/wall.png
		blendFunc filter
	}
}

textures/test/slime
{
	qer_editorimage textures/test/wall.png
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm slime
	cull none
	{
		map textures/test/wall.png
	}
}

textures/test/lava
{
	qer_editorimage textures/test/red.png
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm lava
	cull none
	{
		map textures/test/red.png
	}
}

textures/test/fog
{
	qer_editorimage textures/test/wall.png
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm fog
	fogparms ( 0.5 0.5 0.5 ) 256
}

textures/test/glass
{
	qer_editorimage textures/test/wall.png
	surfaceparm trans
	surfaceparm nolightmap
	{
		map textures/test/wall.png
		blendFunc add
	}
}

textures/test/grate
{
	qer_editorimage textures/test/grate.png
	surfaceparm trans
	surfaceparm alphashadow
	cull none
	{
		map textures/test/grate.png
		alphaFunc GE128
	}
}

textures/test/stained
{
	qer_editorimage textures/test/red.png
	surfaceparm trans
	surfaceparm lightfilter
	surfaceparm nolightmap
	{
		map textures/test/red.png
		blendFunc filter
	}
}
