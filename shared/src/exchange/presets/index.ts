import type { PresetId } from '../export-options.ts';
import { GODOT, UNITY, UNREAL } from './game-engines.ts';
import type { Preset } from './preset.ts';
import { ABX, ACTIVE_WORLDS, OPENSIM } from './world-servers.ts';

export const PRESETS: Record<PresetId, Preset> = {
  aw: ACTIVE_WORLDS,
  unity: UNITY,
  unreal: UNREAL,
  godot: GODOT,
  opensim: OPENSIM,
  abx: ABX,
};
