# Written by errbook. Do not edit.
definition: 0c3fbd5b6aaa50df
conda:
- file: linux-64/_openmp_mutex-4.5-20_gnu.conda
  sha256: 1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
  size: 28948
- file: linux-64/bzip2-1.0.8-hda65f42_10.conda
  sha256: 1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
  size: 257808
- file: noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda
  sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
  size: 129191
  noarch: generic
- file: linux-64/ld_impl_linux-64-2.46.1-default_hbd61a6d_103.conda
  sha256: 901649b1edbe841fd4ee7e2d491a05184ed540eb01cdae506872f344babc1d28
  size: 742109
- file: linux-64/libexpat-2.8.5-hd2095e1_0.conda
  sha256: 6de73033a7c5f712c9c5a54124e4581e025691029835e5bceaf10a333a7e7bc0
  size: 77893
- file: linux-64/libffi-3.7.0-h81df57d_1.conda
  sha256: c8c7583ef063bc3c430f1d48298e5ad24f796a35c22ed5b14183325825a61106
  size: 68004
- file: linux-64/libgcc-16.2.0-ha9f2e26_7.conda
  sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
  size: 1058444
- file: linux-64/libgomp-16.2.0-he0feb66_7.conda
  sha256: 92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
  size: 640566
- file: linux-64/liblzma-5.8.3-hb03c661_1.conda
  sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
  size: 112995
- file: linux-64/libnsl-2.0.1-hb9d3cd8_1.conda
  sha256: 927fe72b054277cde6cb82597d0fcf6baf127dcbce2e0a9d8925a68f1265eef5
  size: 33731
- file: linux-64/libpython-3.11.17-ha57cdbe_2_cpython.conda
  sha256: 0ea77899926834769e1878e319615d1af1735127941456a646aa255f0b09043b
  size: 7820542
- file: linux-64/libsqlite-3.54.1-h0737f62_100.conda
  sha256: 107ba2f9134b45a6fdaf8d2485f432e3a643fdfaf711a325d0c9139b580b3523
  size: 980418
- file: linux-64/libuuid-2.42.4-hcfc3c73_0.conda
  sha256: f34b8d1de9a2bf62476d8608057d9b8a918d97444236dc53a47128f2fae79041
  size: 34442
- file: linux-64/libxcrypt-4.4.38-h280c20c_0.conda
  sha256: f7e9292dd219a6435bbb1223da9586c3e70d66d169c5a92f08db3f2127df04e9
  size: 101957
- file: linux-64/libzlib-1.3.2-h25fd6f3_3.conda
  sha256: eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
  size: 63713
- file: linux-64/ncurses-6.6-hdb14827_1.conda
  sha256: 5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
  size: 911196
- file: linux-64/openssl-3.6.5-h781a0a9_0.conda
  sha256: 9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
  size: 3195299
- file: linux-64/python-3.11.17-h5f976f7_2_cpython.conda
  sha256: 4429baf50718406938c256b8b65bc4fbbaeb9b1513ba161f618908f302cc03e3
  size: 23328011
- file: linux-64/readline-8.3-hd6e31c0_1.conda
  sha256: 01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
  size: 348899
- file: linux-64/tk-8.6.13-noxft_h1df4ec4_4.conda
  sha256: a1a241d172c1ccab067ba245206dd048bc3c2d1b84504b53c9468e99adfc16a1
  size: 3566806
- file: noarch/tzdata-2026c-h151e31d_0.conda
  sha256: b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
  size: 118849
  noarch: generic
- file: linux-64/zstd-1.5.7-hb78ec9c_7.conda
  sha256: 47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
  size: 601301
pypi:
- name: absl-py
  version: 2.5.1
  sha256:
  - 721200f2f0e9960f2ca9dc3a2a706b201f5f75d812c158f059cbbe29eeafbdb8
  size: 137673
- name: astunparse
  version: 1.6.3
  sha256:
  - c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  size: 12732
- name: certifi
  version: 2026.10.19.post1
  sha256:
  - 1324c476b4811eff41a8bc2122cd0bbd4d9c7234c725446d99ab1612b3a7fdd2
  size: 134047
- name: charset-normalizer
  version: 3.5.3
  sha256:
  - 2a6f937e0b70133d1f826d0a253331b6fe1a4c874808cc12e16f2fb8177042f4
  - 26c6ad87bb79628954b52f8f7b9e18ab5cd9667546712ded9689fb7677e630d6
  - 96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132
  size: 263382
- name: flatbuffers
  version: 26.12.11
  sha256:
  - d66fbef33012bcb895eed8254f91ced8c3d5ef4ed6019ae3fe96195edd53e6b3
  size: 30962
- name: gast
  version: 0.7.0
  sha256:
  - 99cbf1365633a74099f69c59bd650476b96baa5ef196fec88032b00b31ba36f7
  size: 22966
- name: google-pasta
  version: 0.2.0
  sha256:
  - b32482794a366b5366a32c92a9a9201b107821889935a02b3e51f6b432ea84ed
  size: 57471
- name: grpcio
  version: 1.86.1
  sha256:
  - 2b1e31093e4eeab549316de186392c2c7a88fe93d62b394ebe27db2a3a6af3a6
  size: 7414287
- name: h5py
  version: 3.14.0
  sha256:
  - 723a40ee6505bd354bfd26385f2dae7bbfa87655f4e61bab175a49d72ebfc06b
  size: 4516618
- name: idna
  version: '3.22'
  sha256:
  - 31a31af1332d71003834bba75d6ace36b5c68932a27e803d745d3fb0e78988e4
  size: 70668
- name: keras
  version: 3.16.0
  sha256:
  - f79877ec97dd8c654dd1ac35f8ed4fa28f0bd35997789ee34d16543457089f88
  size: 1730660
- name: libclang
  version: 18.1.1
  sha256:
  - c533091d8a3bbf7460a00cb6c1a71da93bffe148f172c7d03b1c31fbf8aa2a0b
  size: 24515943
- name: markdown-it-py
  version: 4.4.0
  sha256:
  - 54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad
  size: 100181
- name: mdurl
  version: 0.1.2
  sha256:
  - 84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8
  size: 9979
- name: ml-dtypes
  version: 0.7.0
  sha256:
  - d214c910cabaf80aa1ee37b0f25131e20d7a6474182e5293a68985b0421299da
  size: 467165
- name: namex
  version: 0.1.0
  sha256:
  - e2012a474502f1e2251267062aae3114611f07df4224b6e06334c57b0f2ce87c
  size: 5905
- name: numpy
  version: 2.4.6
  sha256:
  - 89cd468399cfd2504718f0ba50e410dca55a170b61a02ad92bb18c8a65186e93
  size: 16918164
- name: opt-einsum
  version: 3.4.0
  sha256:
  - 69bb92469f86a1565195ece4ac0323943e83477171b91d24c35afe028a90d7cd
  size: 71932
- name: optree
  version: 0.20.0
  sha256:
  - cd49b5a6066ebb027b37afa19f02d77e33067f33b0d5b7602b537e6892789d00
  size: 477936
- name: packaging
  version: '26.4'
  sha256:
  - 81383611a09c1bc0b08b76e0fd5829d7c6824c65b27a6aee339da133f4233ea2
  size: 140049
- name: protobuf
  version: 7.37.1
  sha256:
  - bd78ca54d30a0569dafd4230d20891906145c06a98343e83bf71b186fca81417
  - 4bd055200f6efc2ce1a7bdfc73c9849092b2c12b3a3f6be4d39cc1d1c4a7331d
  size: 360691
- name: pygments
  version: 2.21.1
  sha256:
  - 25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6
  size: 1256096
- name: requests
  version: 2.34.2
  sha256:
  - 2a0d60c172f83ac6ab31e4554906c0f3b3588d37b5cb939b1c061f4907e278e0
  size: 73075
- name: rich
  version: 15.0.0
  sha256:
  - 33bd4ef74232fb73fe9279a257718407f169c09b78a87ad3d296f548e27de0bb
  size: 310654
- name: six
  version: 1.17.0
  sha256:
  - 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  size: 11050
- name: tensorflow-cpu
  version: 2.22.0
  sha256:
  - 8650f30f7d78344c8d0169dd3f3e27dc918970c27f74fe6b73c71dd54fe3d73e
  size: 293799616
- name: termcolor
  version: 3.4.0
  sha256:
  - eacb73868bc126e423bce347b91a8bbe437851dd2ac6adaf917bfcb087b44d76
  size: 11620
- name: typing-extensions
  version: 4.16.0
  sha256:
  - 481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8
  size: 45571
- name: urllib3
  version: 2.8.1
  sha256:
  - 12e17a1ecf5a4b92c85b50e43c624b039033bf0ffadb98f77cd8e53fa57b0435
  size: 137362
- name: wheel
  version: 0.48.0
  sha256:
  - 3217dcc807155e45db462d7ef2431f5ddda0d7273b700d05a67b271ceb1287ab
  size: 33320
- name: wrapt
  version: 2.5.2
  sha256:
  - 0743950d3dda9940e56f81f5334ba051c4fe2e1421e4e4a4ef8eb8fb86a90894
  - 61eb54e9540ea522c2c4752a57549a83d3c67e6704ed708403d28e067aaf90f0
  size: 240286
