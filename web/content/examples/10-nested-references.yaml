title: Nested references (2019)
group: Four changes to MLIR, and one that was turned down
summary: A reference becomes a path, such as @codecs::@audio::@decode.
source: |
  // Click a reference to watch its lookup, table by table.
  module @codecs {
    module @audio {
      func.func nested @decode()
    }
    module @video {
      func.func nested @decode()
    }
  }

  func.func @play() attributes {
    player.sound = @codecs::@audio::@decode,
    player.picture = @codecs::@video::@decode
  } {
    return
  }
