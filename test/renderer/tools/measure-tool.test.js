import { beforeEach, describe, expect, test } from 'vitest';
import { AW_GRID } from '#core/terrain/grid.ts';
import { cornerHeight, emptyTerrain } from '#core/terrain/terrain.ts';
import { makeWorld } from '#core/world/world.ts';
import { committedWorld } from '../../../renderer/state/document.ts';
import { useTools } from '../../../renderer/state/tool-settings.ts';
import { useView } from '../../../renderer/state/view.ts';
import { measuredLine } from '../../../renderer/tools/measure-tool.ts';
import { hover } from '../../../renderer/tools/pointer.ts';
import { project } from '../../../renderer/viewport/camera.ts';
import { orbitCentre, toggleMapView } from '../../../renderer/viewport/navigation.ts';
import { expectNear } from '../../support/near.js';
import { drag, openEditor, over } from '../../support/windowless-tools.js';

const ends = () => measuredLine().flatMap(({ x, z }) => [x, z]);

beforeEach(() => openEditor(makeWorld(emptyTerrain(AW_GRID)), { tool: 'measure' }, 12_000));

test('a drag makes a line, whose ends can then be moved', () => {
  drag(over(-1000, 250), over(3000, 0));
  expect(ends()).toEqual([-1000, 250, 3000, 0]);

  drag(over(-1000, 250), over(0, -2000));
  expect(ends()).toEqual([0, -2000, 3000, 0]);
});

test('after one click the line follows the cursor, until the next', () => {
  drag(over(100, 100));
  hover(over(900, 2000));
  expect(ends()).toEqual([100, 100, 900, 2000]);

  drag(over(2000, 0));
  hover(over(900, 2000));
  expect(ends()).toEqual([100, 100, 2000, 0]);
});

describe('the map view', () => {
  beforeEach(toggleMapView);

  test('has north up and east right, shows no perspective, and cannot be turned', () => {
    orbitCentre(1, 1);
    const [middle, northEast] = [over(0, 0), over(-3000, 3000)];
    expectNear([middle.x, middle.y], [480, 320], 1e-3);
    expect(northEast.x).toBeGreaterThan(600);
    expectNear(northEast.x - middle.x, middle.y - northEast.y, 1e-3);

    const lifted = project(useView.getState(), { x: -3000, y: 3000, z: 3000 });
    expectNear([lifted.x, lifted.y], [northEast.x, northEast.y], 0.1);
  });

  test('lets tools work', () => {
    useTools.setState({ tool: 'corners' });
    drag(over(-2000, 3000));
    expect(useTools.getState().corners).toEqual([[-2, 3]]);

    useTools.setState({ tool: 'raise' });
    drag(over(-2000, 3000), over(2000, 3000));
    expect(cornerHeight(committedWorld().terrain, 0, 3)).toBeGreaterThan(0);
  });

  test('gives the view back as it was', () => {
    toggleMapView();
    const { heading, pitch, position } = useView.getState().camera;
    expectNear([heading, pitch, Math.hypot(...Object.values(position))], [0.3, -0.9, 12_000], 1e-3);
  });
});
