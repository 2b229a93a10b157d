import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { describeDictionary } from '../formatting.js';

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]![0])}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function buildDictionaryOptions(
  dictionaries: Schemas['Dictionaries']['dictionaries'] | undefined,
  selectedName: string,
): [string, string][] {
  const options = (dictionaries ?? []).map(({ name, language }): [string, string] => [
    name,
    describeDictionary(name, language),
  ]);
  return options.some(([name]) => name === selectedName) ? options : [[selectedName, selectedName], ...options];
}
