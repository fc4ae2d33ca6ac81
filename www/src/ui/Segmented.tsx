interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T | undefined;
  disabled?: boolean;
  onChange(value: T): void;
}

/** A row of buttons of which one is pressed. */
export function Segmented<T>({ label, options, value, disabled, onChange }: Props<T>) {
  return (
    <fieldset class="segmented" aria-label={label} disabled={disabled}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => option !== value && onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
