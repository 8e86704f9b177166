/** The memory of what `countTo` has made, any stretch of which is known to be a run. */
const counted = new WeakSet<ArrayBufferLike>()

/** The ids from 1 to `count`, which nobody may write to. */
export function countTo(count: number): Int32Array {
  const ids = new Int32Array(count)
  counted.add(ids.buffer)
  for (let index = 0; index < count; index++) ids[index] = index + 1
  return ids
}

/** Whether the ids go up by one, so that their fields can be copied whole. */
export function isUnbrokenRun(ids: Int32Array): boolean {
  const count = ids.length
  const first = ids[0]
  if (count === 0 || ids[count - 1] !== first + count - 1) return false
  if (counted.has(ids.buffer)) return true
  for (let index = 1; index < count; index++) if (ids[index] !== first + index) return false
  return true
}
