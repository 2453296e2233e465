/** The numbers of the GeoTIFF keys that Terrainy itself looks at. */
export const KEY = {
  model: 1024,
  rasterType: 1025,
  citation: 1026,
  geographic: 2048,
  toWgs84: 2062,
  geographicCitation: 2049,
  datum: 2050,
  projected: 3072,
  projectedCitation: 3073,
  linearUnit: 3076,
  vertical: 4096,
  verticalUnit: 4099,
} as const;

export const PROJECTED_MODEL = 1;
export const GEOGRAPHIC_MODEL = 2;
export const USER_DEFINED = 32_767;
export const PIXEL_IS_AREA = 1;
export const PIXEL_IS_POINT = 2;

/** Begins a citation that holds a whole system as well-known text. GDAL and ArcGIS both read it. */
export const ESRI_TEXT = 'ESRI PE String = ';
