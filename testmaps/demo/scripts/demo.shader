textures/demo/sky
{
	qer_editorimage env/demo/dusk_up.jpg
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	q3map_sunExt 1 0.84 0.6 64 236 44 1.5 8
	q3map_skylight 85 5
	skyparms env/demo/dusk - -
}

textures/demo/water
{
	qer_editorimage textures/demo/water.jpg
	qer_trans 0.5
	surfaceparm water
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	cull none
	{
		map textures/demo/water.jpg
		blendFunc add
		tcMod scroll 0.03 0.02
	}
	{
		map textures/demo/water.jpg
		blendFunc add
		tcMod scale -0.7 0.7
		tcMod scroll 0.02 -0.03
	}
}

textures/demo/flame
{
	qer_editorimage textures/demo/flame.jpg
	surfaceparm trans
	surfaceparm nonsolid
	surfaceparm nolightmap
	surfaceparm nomarks
	cull none
	{
		clampMap textures/demo/flame.jpg
		blendFunc add
		rgbGen wave sin 0.8 0.2 0 5
		tcMod turb 0 0.02 0 2
	}
}

textures/demo/crystal
{
	qer_editorimage textures/demo/crystal.jpg
	surfaceparm nolightmap
	q3map_surfacelight 700
	{
		map textures/demo/crystal.jpg
		tcGen environment
	}
}

textures/demo/rose
{
	qer_editorimage textures/demo/rose.jpg
	surfaceparm nolightmap
	{
		map textures/demo/rose.jpg
	}
}

textures/demo/banner
{
	qer_editorimage textures/demo/banner.jpg
	surfaceparm nonsolid
	cull none
	{
		map $lightmap
	}
	{
		map textures/demo/banner.jpg
		blendFunc filter
	}
}
