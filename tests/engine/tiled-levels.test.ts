import { gzipSync, zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { openLevelFile } from '../../src/formats/open.ts'
import { createGame, defineGame, extendGame, InputError, loadGame, spawn } from '../../src/index.ts'

const legend = {
  maxSide: 9,
  entries: ['floor', 'wall', 'water'].map((name, index) => ({ symbol: '.#~'[index], name, label: name })),
}
const gameWith = (levels) =>
  defineGame({
    id: 'pond',
    components: { frog: { size: Uint8Array } },
    config: { depth: 1 },
    legend,
    levels,
    setup(world, { level }) {
      for (const { properties } of level.objects) spawn(world, { frog: { size: properties.size ?? 0 } })
    },
    systems: {},
  })
function read(text, others = {}) {
  const game = gameWith({ 'levels/pond.tmx': text, ...others })
  const { source: _, cells, ...level } = game.readLevel(game.levels[0])
  return { ...level, cells: [...cells].map((cell) => '.#~'[cell]).join('') }
}

const IDS = [1, 2, 0x80000002, 0, 1, 1]
const TILESET =
  '<tileset name="t" tilewidth="8"><tile id="1" type="Wall"/><tile id="2" class="frog"><properties><property name="size" type="int" value="4"/></properties></tile></tileset>'
const csv = `<data encoding="csv">\n${IDS}\n</data>`
const tmx = ({
  data = csv,
  objects = '',
  map = '',
  tileset = TILESET.replace('name', 'firstgid="1" name'),
} = {}) => `<?xml version="1.0"?>
<map width="3" height="2" tilewidth="8" tileheight="8" ${map}><!-- a <layer> -->
 <properties><property name="title" value="Fish &amp; frogs"/><property name="depth" type="int" value="3"/><property name="Music" value="calm"/></properties>
 ${tileset}<layer name="Ground">${data}</layer>
 <group name="g" offsetx="8"><objectgroup name="Things">${objects}</objectgroup></group>
</map>`
const FROG = `<object id="5" name="Bo" type="frog" x="4" y="8" width="8" height="4"><properties>
  <property name="size" type="int" value="7"/><property name="shy" type="bool" value="false"/><property name="says">a &gt; b
c</property><property name="home" type="class"><properties><property name="far" type="float" value="0.5"/></properties></property>
</properties></object>`
const frog = {
  id: 5,
  name: 'Bo',
  class: 'frog',
  x: 1.5,
  y: 1,
  width: 1,
  height: 0.5,
  rotation: 0,
  points: [],
  properties: { size: 7, shy: false, says: 'a > b\nc', home: { far: 0.5 } },
}

test('a map gives cells, objects with typed properties, a title and settings, alike in XML and JSON', () => {
  const level = read(tmx({ objects: FROG }))
  expect(level).toMatchObject({ width: 3, height: 2, cells: '.##...', title: 'Fish & frogs', settings: { depth: 3 } })
  expect(level.annotations).toEqual([{ key: 'music', value: 'calm' }])
  expect(level.objects).toEqual([frog])
  const listed = (values) => Object.entries(values).map(([name, value]) => ({ name, value }))
  const objects = [
    { id: 5, name: 'Bo', type: 'frog', x: 4, y: 8, width: 8, height: 4, properties: listed(frog.properties) },
  ]
  const json = {
    ...{ width: 3, height: 2, tilewidth: 8, tileheight: 8, infinite: false },
    properties: listed({ title: 'Fish & frogs', depth: 3, Music: 'calm' }),
    tilesets: [{ firstgid: 1, tiles: [{ id: 1, type: 'wall' }] }],
    layers: [
      { name: 'Ground', data: IDS },
      { name: 'g', offsetx: 8, layers: [{ name: 'Things', objects }] },
    ],
  }
  expect(read(JSON.stringify(json))).toEqual(level)
  expect(read(`\ufeff${tmx({ objects: FROG }).replaceAll('\n', '\r\n')}`)).toEqual(level)
})

test.each([
  ['', (bytes) => bytes],
  ['zlib', zlibSync],
  ['gzip', gzipSync],
])('base64 tiles compressed with "%s"', (name, pack) => {
  const text = Buffer.from(pack(new Uint8Array(new Uint32Array(IDS).buffer))).toString('base64')
  expect(read(tmx({ data: `<data encoding="base64" compression="${name}">\n ${text}\n</data>` })).cells).toBe('.##...')
})

test("a layer's name, and an object's class, set cells too", () => {
  expect(read(tmx().replace('Ground', 'Waters')).cells).toBe('~##.~~')
  expect(read(tmx({ objects: '<object type="water" x="0" y="8" width="99" height="8"/>' })).cells).toBe('.##.~~')
  expect(read(tmx({ objects: '<object name="water" x="-1" y="1"><point/></object>' })).cells).toBe('~##...')
})

test('tilesets and templates are found among the levels, and the game plays, saves and can be extended', () => {
  const text = tmx({
    tileset: '<tileset firstgid="1" source="../art/Pond.tsx"/>',
    objects: '<object id="1" template="big.tx" x="0" y="16"/>',
  })
  const others = {
    'levels/Pond.tsx': TILESET,
    'levels/big.tx':
      '<template><tileset firstgid="11" source="Pond.tsx"/><object gid="13" width="8" height="8"/></template>',
  }
  const game = gameWith({ 'levels/pond.tmx': text, ...others })
  expect(game.levels.map(({ name }) => name)).toEqual(['pond'])
  expect(read(text, others).objects).toMatchObject([{ class: 'frog', x: 1, y: 1, properties: { size: 4 } }])
  for (const rules of [game, extendGame(game, { id: 'lake' })]) {
    const { world } = loadGame(createGame(rules).save(), rules)
    expect([world.components.frog.size[1], world.config.depth]).toEqual([4, 3])
  }
})

test.each([
  [tmx().slice(0, -20), 'damaged or cut short'],
  ['{ "layers": 7, "width": 1, "height": 1 }', 'damaged'],
  [tmx({ map: 'infinite="1"' }), 'not infinite'],
  [tmx({ map: 'orientation="hexagonal"' }), 'orthogonal'],
  [tmx().replace('width="3"', 'width="99999"'), 'limit'],
  [tmx({ data: '<data encoding="csv">1,2</data>' }), 'not the size of its map'],
  [tmx({ data: '<data encoding="csv">1,2,x,1,1,1</data>' }), 'where a number belongs'],
  [tmx({ data: '<data encoding="base64" compression="zstd">AA==</data>' }), 'Choose CSV'],
  [tmx({ tileset: '<tileset firstgid="1" source="lost.tsx"/>' }), 'needs the tileset "lost.tsx"'],
  [tmx().replace('"Wall"', '"rock"'), 'Give a layer or a tile the class wall or water'],
  [tmx({ objects: '<object id="4" type="wall" x="0" y="0"><polygon points="0,0 8,8 0,8"/></object>' }), 'Object 4'],
])('a map that cannot be read is refused by name and cause (%#)', (text, cause) => {
  expect(() => read(text)).toThrow(InputError)
  expect(() => read(text)).toThrow(new RegExp(`^pond: .*${cause}`))
})

test('a map that is opened as a file keeps its objects', async () => {
  const text = tmx({ objects: FROG })
  for (const game of [gameWith({ first: '..#' }), gameWith({ first: tmx() })]) {
    const { source } = await openLevelFile(game, Buffer.from(text), 'other.tmx')
    expect(game.readLevel(source).objects).toEqual([frog])
  }
})
