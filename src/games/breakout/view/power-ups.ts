import type { PowerUp } from '../kinds.ts'

export const POWER_UP_WORDS: Record<PowerUp, { label: string; help: string }> = {
  multiBall: { label: 'Multi-ball', help: 'More balls. A life ends only with the last.' },
  widePaddle: { label: 'Wide', help: 'A wider paddle, for a while.' },
  stickyPaddle: { label: 'Sticky', help: 'For a while the paddle holds the ball, so that you can aim.' },
  slowBall: { label: 'Slow', help: 'Every ball slows, for a while.' },
  extraLife: { label: 'Extra life', help: 'One more ball to serve.' },
  energyBall: { label: 'Energy', help: 'For a while the ball burns through bricks, and shields too.' },
}
