#!/usr/bin/env node
import { launch } from './launcher/launch.js';

await launch('muster', process.argv.slice(2), process.cwd());
