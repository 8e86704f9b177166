import type { JSX } from 'preact'
import { NEXT_SYSTEM } from '../../engine/simulation/input-line.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import type { PartProps } from './entity-list.tsx'

export function Systems({ model, inspection: { systems, values } }: PartProps): JSX.Element {
  const total = systems.reduce((sum, { ms = 0 }) => sum + ms, 0)
  const underWay = systems.findIndex(({ isNext }) => isNext)
  const next = systems.find(({ isOn }, index) => isOn && index >= underWay)
  const step = model.step.value
  return (
    <>
      <div class="buttons">
        <Button
          label={underWay < 0 ? 'Step a tick' : 'Finish the tick'}
          onPress={() => model.takeStep('tick', 'The tick')}
        />
        <Button label="Step a system" disabled={!next} onPress={() => model.takeStep(NEXT_SYSTEM, next?.name ?? '')} />
      </div>
      <table aria-label="Systems">
        <thead>
          <tr>
            <th scope="col">System</th>
            <th scope="col">ms a run</th>
          </tr>
        </thead>
        <tbody>
          {systems.map(({ name, isOn, ms }) => (
            <tr
              key={name}
              aria-current={name === next?.name ? 'step' : undefined}
              style={{ '--share': `${Math.round((100 * (ms ?? 0)) / total || 0)}%` }}
            >
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={isOn}
                    onClick={(event) => {
                      // The world says whether it is on, since the line may be refused.
                      event.preventDefault()
                      void model.send(`system ${name} ${isOn ? 'off' : 'on'}`)
                    }}
                  />
                  {name}
                </label>
              </th>
              <td>{isOn ? (ms?.toFixed(3) ?? '–') : 'off'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <section class="changes" aria-label="Changes" aria-live="polite">
        {step && <h3>{step.changes.length > 0 ? `${step.title} changed` : `${step.title} changed nothing`}</h3>}
        {step?.changes.map((change) => (
          <p key={change}>{change}</p>
        ))}
      </section>
      {Object.keys(values).length > 0 && (
        <details>
          <summary>The world's values</summary>
          {Object.entries(values).map(([name, value]) => (
            <p key={name}>
              {name}: {value}
            </p>
          ))}
        </details>
      )}
    </>
  )
}
