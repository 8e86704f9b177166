// `myriad-arcade/testing`. Whatever is exported here has to keep working, and tests/package lists it.
export { readEntity, spawn } from '../engine/ecs/records.ts'
export { type ContractOptions, checkContract } from './contract.ts'
