export { drawnUp, lengthOf } from '@shared/systems/colors/layout';
