// The lab's code is fetched when it is first opened.
import { lazily } from '../lazily';

export const LazyLab = lazily(async () => (await import('./LabScreen')).LabScreen);
