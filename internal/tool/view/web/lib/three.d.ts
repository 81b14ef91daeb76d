// The parts of three.js that the page uses. `npm run vendor` bundles them into three.js.
export {
  BackSide, BufferAttribute, BufferGeometry, CustomBlending, DataTexture, DoubleSide, DstColorFactor,
  EqualDepth, FloatType, FrontSide, Group, InterleavedBuffer, InterleavedBufferAttribute, LinearFilter,
  LinearMipmapLinearFilter, LineBasicMaterial, LineSegments, Mesh, MeshBasicMaterial, NoBlending, OneFactor,
  OneMinusDstColorFactor, OneMinusSrcAlphaFactor, OneMinusSrcColorFactor, PerspectiveCamera, RepeatWrapping, RGBAFormat,
  Scene, ShaderMaterial, SrcAlphaFactor, SrcColorFactor, Vector3, WebGLRenderer, ZeroFactor,
} from "three";
