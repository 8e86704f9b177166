let reducedMotion: MediaQueryList | undefined

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')
  return reducedMotion.matches
}

/** How far an animation that began at `startedAt` has come, from 0 to 1 and eased out. It is 1 under reduced motion. */
export function easedProgress(startedAt: number, durationMs: number): number {
  const linear = prefersReducedMotion() ? 1 : Math.min(1, (performance.now() - startedAt) / durationMs)
  return linear * (2 - linear)
}

export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value))
}
