import { preference } from '../../../view-kit/storage/preferences.ts'

export const mapShown = preference('monster-maze/map', true)
export const fromAbove = preference('monster-maze/overhead', false)
