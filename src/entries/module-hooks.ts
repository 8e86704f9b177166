export { load, resolve } from '../cli/module-hooks.ts'
