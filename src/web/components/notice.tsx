import type { ComponentChildren, JSX } from 'preact';

/** A message rendered instead of a view. */
export function Notice({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}
