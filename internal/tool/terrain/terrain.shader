// The default looks of "gobsp terrain". They need no images. Edit freely: an existing file is kept.

textures/gobsp_terrain/ground
{
	q3map_textureSize 128 128
	q3map_nonPlanar
	q3map_shadeAngle 60
	q3map_lightRGB 0.36 0.48 0.25
	{
		map $whiteimage
		rgbGen const ( 0.36 0.48 0.25 )
	}
	{
		map $lightmap
		blendFunc filter
	}
}

textures/gobsp_terrain/sky
{
	q3map_textureSize 128 128
	q3map_lightRGB 0.5 0.7 1
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	{
		map $whiteimage
		rgbGen const ( 0.22 0.33 0.48 )
	}
}
