const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Whether a search finds a name, whatever its case and accents. */
export const hasLetters = (name: string, typed: string) =>
  plain(name).includes(plain(typed.trim()));
