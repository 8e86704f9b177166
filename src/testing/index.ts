// `myriad-arcade/testing`. Whatever is exported here has to keep working, and tests/package lists it.
export { readEntity, spawn } from '../engine/ecs/spawn.ts'
export { type ContractOptions, checkContract } from './contract.ts'
