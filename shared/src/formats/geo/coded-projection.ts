/** The tables of codes are large, so load this file with `await import(…)`. */
import { toProj4 } from 'geotiff-geokeys-to-proj4';
import CORRECTIONS from './projection-table.json';

/** Without its datum's shift, its unit of length, or the order of its axes. */
export const bareProjection = (definition: string) =>
  definition.replace(/ \+(?:to_meter|units|axis|towgs84)=\S+| \+lat_ts(?= )/g, '');

/** The table of keys misstates some projections, such as an oblique Mercator from its natural origin. */
export const correctedProjection = (code: unknown) =>
  CORRECTIONS.rows.find((row) => row.code === code)?.definition;

export const projectionOfEpsg = (code: number) =>
  correctedProjection(code) ?? bareProjection(toProj4({ ProjectedCSTypeGeoKey: code }).proj4);
