import { frozen, resolveConfig, type Settings } from '../config/settings.ts'
import type { Origin, World } from '../ecs/world.ts'
import { atPlace } from '../errors.ts'
import { checkEntityCount } from '../limits.ts'
import { type Layout, layoutOf } from '../persistence/layout.ts'
import { Crowd } from './crowd.ts'
import type { Game } from './game.ts'
import { isGenerated, type Level } from './level.ts'
import { runRules } from './schedule.ts'
import type { Setup } from './setup.ts'

/** The levels of a setup, read once, and the worlds built from them. */
export class Campaign<W extends World = World> {
  crowd?: Crowd
  private readonly levels: (Level | undefined)[]
  /** The config's top keys that the vetting of later levels has read. No other can change its verdict. */
  private readonly keysVetted = new Set<string | symbol>()
  private readonly layouts = new Map<number, Omit<Layout, 'keys'>>()

  /** Reads every level now, so that a bad one is refused before play rather than in the middle of it. */
  constructor(
    private readonly game: Game<W>,
    private readonly setup: Setup,
  ) {
    this.levels = setup.levels.map((source) =>
      isGenerated(source) ? undefined : game.readLevel(source, setup.settings),
    )
    if (this.levels[0]) this.requireFit(setup.firstStage, this.configAt(setup.firstStage, setup.settings))
    this.requireFitAfter(setup.firstStage, setup.settings)
  }

  get lastStage(): number {
    return this.setup.firstStage + this.levels.length - 1
  }

  levelAt(stage: number): Level | undefined {
    return this.levels[stage - this.setup.firstStage]
  }

  /** What a new world of this stage is made of. */
  layoutAt(stage: number): Omit<Layout, 'keys'> {
    if (!this.layouts.has(stage)) this.build(stage, this.setup.settings)
    return this.layouts.get(stage) as Layout
  }

  /** The player's settings over the level's own, over the defaults. */
  configAt(stage: number, settings: Settings): W['config'] {
    const own = this.levelAt(stage)?.settings ?? this.game.generatedSettings?.(settings)
    return resolveConfig(this.game.config, { ...own, ...settings })
  }

  /** The size of a stage's world. Throws if it is over the limit. */
  sizeAt(stage: number, settings: Settings): { entities: number; cells: number } {
    const size = this.game.size(this.configAt(stage, settings), this.levelAt(stage))
    const entities = Math.max(size.entities, this.setup.crowd ?? 0)
    checkEntityCount(entities)
    return { entities, cells: size.cells }
  }

  /** Throws if a change of these keys leaves a level that play would go on to from this stage unplayable. */
  requireFitAfterChange(stage: number, settings: Settings, keys: readonly string[]): void {
    if (keys.some((key) => this.keysVetted.has(key.split('.')[0]))) this.requireFitAfter(stage, settings)
  }

  build(stage: number, settings: Settings, onProgress?: Origin['onProgress']): W {
    const level = withOwnCells(this.levelAt(stage))
    return atPlace(level && { file: level.source.name }, () => {
      this.sizeAt(stage, settings)
      const { seed, crowd } = this.setup
      const world = this.game.create({ config: frozen(this.configAt(stage, settings)), level, seed, stage, onProgress })
      if (crowd) this.crowd = new Crowd(world, crowd)
      this.crowd?.topUp(world)
      world.entities.endStep()
      world.entities.onProgress = undefined
      if (!this.layouts.has(stage)) this.layouts.set(stage, layoutOf(world))
      return world
    })
  }

  /** The world that follows one just won, if the campaign goes on. */
  next(won: W, settings: Settings): W | undefined {
    const { campaign } = this.game
    if (!campaign || won.stage === this.lastStage || campaign.continues?.(won.config) === false) {
      runRules(won, 'The end of the campaign', () => campaign?.finish?.(won))
      return undefined
    }
    const world = this.build(won.stage + 1, settings)
    world.tick = won.tick
    world.held = new Set(won.held)
    world.schedule.off = new Set(won.schedule.off)
    runRules(world, 'The next level', () => campaign.carry(won, world))
    return world
  }

  private requireFitAfter(stage: number, settings: Settings): void {
    for (let won = stage; won < this.lastStage; won++) {
      if (this.game.campaign?.continues?.(this.watched(this.configAt(won, settings))) === false) return
      this.requireFit(won + 1, this.watched(this.configAt(won + 1, settings)))
    }
  }

  private requireFit(stage: number, config: W['config']): void {
    const level = this.levelAt(stage)
    if (!level) return
    const place = { file: level.source.name, line: level.source.firstLine }
    atPlace(place, () => this.game.requireFit?.(level, config))
  }

  private watched(config: W['config']): W['config'] {
    return new Proxy(config as object, {
      get: (target, key) => {
        this.keysVetted.add(key)
        return Reflect.get(target, key)
      },
    })
  }
}

/** A world may take its level's cells as a layer and write to them, which must not reach the next world of that level. */
function withOwnCells(level: Level | undefined): Level | undefined {
  if (!(level && 'cells' in level && level.cells instanceof Uint8Array)) return level
  return { ...level, cells: level.cells.slice() } as Level
}
