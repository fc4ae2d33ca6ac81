import { MAX_FILE_BYTES } from "../model/storage/transfer";
import { WordedError } from "../platform/errors";
import { textOf } from "../platform/files";
import { importFaults } from "../text/games";

interface Props {
  label: string;
  /** The promise is rejected if the file can't be read. */
  onText(text: Promise<string>): Promise<void>;
}

async function read(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new WordedError(() => importFaults().tooLarge);
  return textOf(file);
}

export function FileButton({ label, onText }: Props) {
  return (
    <label class="file-button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, it takes the same file again once that has been mended.
          if (file) void onText(read(file)).then(() => (currentTarget.value = ""));
        }}
      />
    </label>
  );
}
