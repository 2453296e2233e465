import { Ban, ShieldCheck } from 'lucide-react';
import type { Feature } from '../../viewport/feature.ts';
import { AuditBar, ZoneBar } from './audit-bar.tsx';
import { paintAudit } from './audit-marks.ts';
import { AuditPanel } from './audit-panel.tsx';
import { AuditScene } from './audit-scene.ts';
import { AUDIT_TOOL, ZONE_TOOL } from './audit-store.ts';
import { auditTool } from './audit-tool.ts';
import { AUDIT_COMMANDS } from './commands.ts';
import { FILL_LAYERS } from './fill-layer.tsx';
import { followEdits } from './run-audit.ts';
import { followZoneDraft } from './zone-actions.ts';
import { paintZones } from './zone-marks.ts';
import { zoneTool } from './zone-tool.ts';

export const AUDIT: Feature = {
  tools: [
    {
      ...auditTool,
      id: AUDIT_TOOL,
      icon: ShieldCheck,
      key: 'Shift+Q',
      group: 'place',
      Bar: AuditBar,
    },
    {
      ...zoneTool,
      id: ZONE_TOOL,
      icon: Ban,
      key: 'Shift+X',
      group: 'place',
      isOffRail: true,
      Bar: ZoneBar,
    },
  ],
  commands: [AUDIT_COMMANDS],
  layerEditor: FILL_LAYERS,
  Overlay: AuditPanel,
  Scene: AuditScene,
  paint(pen, world, view) {
    paintZones(pen, world, view);
    paintAudit(pen, world, view);
  },
  start() {
    followEdits();
    followZoneDraft();
  },
};
