/** What one file may take. */
export const LIMITS = {
  fileMb: 20,
  pages: 500,
  characters: 2_000_000,
  seconds: 30,
  /** Of the whole child process. */
  memoryMb: 256,
};
