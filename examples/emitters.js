// Makes it snow from 20 m up, over a roof, the ground and a hill.
import { openWorld } from '@terrainy/core/node';

const world = await openWorld('data/hill.elevdump', { structure: 'data/roof.obj' });
const area = [
  { x: -2000, z: 1000 },
  { x: 2000, z: 2000 },
];

for (const emitter of world.placeEmitters(...area, { weather: 'snow', altitude: 2000 })) {
  console.log(`x ${emitter.x}: ${emitter.seconds} s to the ${emitter.surface}`);
}
