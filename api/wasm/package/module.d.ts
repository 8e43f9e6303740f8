// build.sh writes module.js: the WebAssembly module, in gzip and then Base64.
declare const packed: string;
export default packed;
