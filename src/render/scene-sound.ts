import Phaser from 'phaser'

/** Phaser ends and loops sounds as it draws, which a resting scene does not. */
const UPDATE_MS = 100

/**
 * Gives a scene Phaser's sound until `signal` aborts. It is made at its first use, because browsers allow few audio
 * contexts and warn of one made before a gesture. `watchAudible` calls back whenever the page is muted or unmuted.
 */
export function provideSound(
  scene: Phaser.Scene,
  watchAudible: (listener: (isAudible: boolean) => void) => () => void,
  signal: AbortSignal,
): void {
  const { game } = scene
  const silent = game.sound
  let made: Phaser.Sound.WebAudioSoundManager | undefined

  function make(): Phaser.Sound.WebAudioSoundManager {
    const manager = new Phaser.Sound.WebAudioSoundManager(game)
    // After Phaser's own volume and mute, which stay the scene's to set.
    const gate = new GainNode(manager.context)
    manager.masterVolumeNode.disconnect()
    manager.masterVolumeNode.connect(gate).connect(manager.context.destination)
    const stopWatching = watchAudible((isAudible) => {
      gate.gain.value = Number(isAudible)
    })
    const update = (): unknown => (manager as unknown as { update(time: number): void }).update(performance.now())
    const timer = setInterval(() => game.loop.running || update(), UPDATE_MS)
    signal.addEventListener('abort', () => {
      stopWatching()
      clearInterval(timer)
      game.events.off(Phaser.Core.Events.DESTROY, manager.destroy, manager)
      manager.destroy()
    })
    return manager
  }

  const get = (): Phaser.Sound.BaseSoundManager => {
    if (signal.aborted) return silent
    made ??= make()
    return made
  }
  game.config.audio.noAudio = false
  for (const owner of [game, scene, scene.sys]) Object.defineProperty(owner, 'sound', { get, set() {} })
  // The game may be kept for another scene, and must not keep this one's memory.
  signal.addEventListener('abort', () => Object.defineProperty(game, 'sound', { value: silent, writable: true }))
}
