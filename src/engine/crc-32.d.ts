// The package has no `exports`, so a bundler for no particular platform finds it only by its file name.
declare module 'crc-32/crc32.js' {
  import crc32 from 'crc-32';
  export default crc32;
}
