// Which of the player's own presets a game's tuning began from. The address cannot say, as it must mean the same to
// anyone, so the tab remembers.
const keyOf = (game: string): string => `myriad/${game} chosen preset`
const chosen = new Map<string, string | undefined>()

export function chosenPresetOf(game: string): string | undefined {
  try {
    return chosen.has(game) ? chosen.get(game) : (sessionStorage.getItem(keyOf(game)) ?? undefined)
  } catch {
    return undefined
  }
}

export function rememberChosenPreset(game: string, name: string | undefined): void {
  chosen.set(game, name)
  try {
    if (name === undefined) sessionStorage.removeItem(keyOf(game))
    else sessionStorage.setItem(keyOf(game), name)
  } catch {
    // Without storage, it is remembered until a reload.
  }
}
