export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile(file: File): Promise<void>;
}) {
  return (
    <label class="file-button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, it takes the same file again once that has been mended.
          if (file) void onFile(file).then(() => (currentTarget.value = ""));
        }}
      />
    </label>
  );
}
