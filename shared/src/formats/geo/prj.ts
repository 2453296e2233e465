import { UNSTATED_SYSTEM, type CoordinateSystem } from '../../world/geo-place.ts';
import { systemOfKeywords } from './arc-info.ts';
import { exactUnit } from './height-unit.ts';

const PROJECTED = /\bPROJ(?:CS|CRS|ECTEDCRS)\s*\[/i;
const GEOGRAPHIC = /\bGEO(?:GCS|GCRS|DCRS|GRAPHICCRS)\s*\[/i;
const LOCAL = /\b(?:LOCAL_CS|ENGCRS)\s*\[/i;
const VERTICAL = /\bVERT(?:CS|_CS|CRS|ICALCRS)\s*\[/i;

/** Whether `systemOfPrj` can make a system of it. */
export const statesSystem = (prj: string) =>
  !isWkt(prj) || [PROJECTED, GEOGRAPHIC, LOCAL].some((start) => start.test(prj));

/** From well-known text of any dialect, or from ArcInfo's older list of keywords. */
export async function systemOfPrj(prj: string): Promise<CoordinateSystem> {
  const system = isWkt(prj) ? fromWkt(prj) : await systemOfKeywords(prj);
  const { mendedDefinition } = await import('./mend-definition.ts');
  return { ...system, definition: mendedDefinition(system.definition), prj };
}

export const isWkt = (prj: string) => !/^Projection\s/im.test(prj);

export function withoutVertical(prj: string): string {
  if (!isWkt(prj)) return prj.replace(/^(Zunits\s+)\S+/im, '$1NO');
  return nodeOf(prj, PROJECTED) ?? nodeOf(prj, GEOGRAPHIC) ?? nodeOf(prj, LOCAL) ?? '';
}

function fromWkt(text: string): CoordinateSystem {
  const projected = nodeOf(text, PROJECTED);
  const geographic = projected ? undefined : nodeOf(text, GEOGRAPHIC);
  const node = projected ?? geographic ?? nodeOf(text, LOCAL);
  if (!node) return UNSTATED_SYSTEM;

  const vertical = nodeOf(text, VERTICAL) ?? '';
  const isDepth = /AXIS\[[^\]]*\bdown\b|"Direction",\s*-1/i.test(vertical);
  const heightUnit = lastUnit(vertical, 'LENGTH');
  const epsg = /(?:AUTHORITY|ID)\["EPSG",\s*"?(\d+)"?\]\s*\]$/i.exec(node)?.[1];
  const radians = lastUnit(node, 'ANGLE') ?? Math.PI / 180;

  return {
    name: /"([^"]*)"/.exec(node)?.[1].replaceAll('_', ' ') ?? UNSTATED_SYSTEM.name,
    ...(epsg && { epsg: Number(epsg) }),
    definition:
      /EXTENSION\["PROJ4",\s*"([^"]*)"/i.exec(node)?.[1] ?? projected ?? geographic ?? null,
    isGeographic: geographic !== undefined,
    unit: geographic
      ? Number(((radians * 180) / Math.PI).toPrecision(6))
      : exactUnit(lastUnit(node, 'LENGTH') ?? 1),
    ...(heightUnit && { heightUnit: exactUnit(isDepth ? -heightUnit : heightUnit) }),
  };
}

/** The first node that begins so, as far as its closing bracket. */
function nodeOf(text: string, start: RegExp): string | undefined {
  const from = text.search(start);
  if (from < 0) return undefined;

  let depth = 0;
  for (const { 0: token, index } of text.slice(from).matchAll(/"[^"]*"|[[\]]/g)) {
    if (token === '[') depth++;
    if (token === ']' && --depth === 0) return text.slice(from, from + index + 1);
  }
  return text.slice(from);
}

/** The last unit that a node names is that of its coordinates. */
function lastUnit(node: string, kind: 'LENGTH' | 'ANGLE'): number | undefined {
  const pattern = new RegExp(`\\b(?:${kind})?UNIT\\s*\\[\\s*"[^"]*",\\s*([\\d.eE+-]+)`, 'gi');
  const size = Number([...node.matchAll(pattern)].at(-1)?.[1]);
  return size > 1e-9 && size < 1e9 ? size : undefined;
}
