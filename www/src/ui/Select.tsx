interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  disabled?: boolean;
  onChange(value: T): void;
}

export function Select<T extends string | undefined>({
  label,
  options,
  value,
  disabled,
  onChange,
}: Props<T>) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      disabled={disabled}
      onChange={({ currentTarget }) => {
        const chosen = options[currentTarget.selectedIndex];
        // Its owner may ask first, or refuse, and sets the new value if it takes it.
        currentTarget.value = value ?? "";
        if (chosen && chosen[0] !== value) onChange(chosen[0]);
      }}
    >
      {options.map(([option, text]) => (
        <option key={text} value={option ?? ""}>
          {text}
        </option>
      ))}
    </select>
  );
}
