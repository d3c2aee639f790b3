# frozen_string_literal: true

require "json"

# Makes small binary glTF files. Mesh 0 is a cube, 1 m across.
module Glb
  # Two triangles a face, anticlockwise from outside.
  CUBE = [0, 1, 2].product([-1, 1]).flat_map do |axis, side|
    [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]].flat_map do |u, v|
      [side, u * side, v].rotate(-axis).map { _1 * 0.5 }
    end
  end.pack("e*").freeze

  GEOMETRY = {
    meshes: [{ name: "Cube", primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 36, type: "VEC3", min: [-0.5] * 3, max: [0.5] * 3 }],
    bufferViews: [{ buffer: 0, byteLength: CUBE.bytesize }],
    buffers: [{ byteLength: CUBE.bytesize }]
  }.freeze

  module_function

  # The nodes that no node lists among its `children` are the scene's. `gltf` adds top-level keys, such as `cameras`.
  def build(nodes, **gltf)
    roots = nodes.each_index.to_a - nodes.flat_map { |node| node[:children] || node["children"] || [] }
    document = { asset: { version: "2.0" }, scene: 0, scenes: [{ nodes: roots }], nodes:, **GEOMETRY, **gltf }
    chunks = chunk("JSON", JSON.generate(document).b, " ") + chunk("BIN", CUBE, "\0")
    ["glTF", 2, 12 + chunks.bytesize].pack("a4VV") + chunks
  end

  def chunk(type, bytes, padding)
    padded = bytes + (padding * (-bytes.bytesize % 4))
    [padded.bytesize, type].pack("Va4") + padded
  end
end
