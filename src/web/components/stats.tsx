import type { ComponentChildren, JSX } from 'preact';

export function Stats({ items }: { items: Readonly<Record<string, ComponentChildren>> }): JSX.Element {
  return (
    <dl class="stats">
      {Object.entries(items).map(
        ([label, value]) =>
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd data-stat={label}>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
