# Written by errbook. Do not edit.
definition: 1fcf9d4e42b571b4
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
- name: anyio
  version: 4.16.0
  sha256:
  - c66ae634e0b8228396b801741beb3294326d4b6102f7bba4041c0dfb58c29026
  size: 134521
- name: certifi
  version: 2026.10.19.post1
  sha256:
  - 1324c476b4811eff41a8bc2122cd0bbd4d9c7234c725446d99ab1612b3a7fdd2
  size: 134047
- name: h11
  version: 0.16.0
  sha256:
  - 63cf8bbe7522de3bf65932fda1d9c2772064ffb3dae62d55932da54b31cb6c86
  size: 37515
- name: httpcore
  version: 1.0.9
  sha256:
  - 2d400746a40668fc9dec9810239072b40b4484b640a8c38fd654a024c7a1bf55
  size: 78784
- name: httpx
  version: 0.29.0
  sha256:
  - 6734dcf742ced6e8018e45d3f9f7728975b6b3e1085a24f3e2c056069d858bd1
  size: 73532
- name: idna
  version: '3.22'
  sha256:
  - 31a31af1332d71003834bba75d6ace36b5c68932a27e803d745d3fb0e78988e4
  size: 70668
- name: networkx
  version: 3.6.1
  sha256:
  - d47fbf302e7d9cbbb9e2555a0d267983d2aa476bac30e90dfbe5669bd57f3762
  size: 2068504
- name: numpy
  version: 2.4.6
  sha256:
  - 89cd468399cfd2504718f0ba50e410dca55a170b61a02ad92bb18c8a65186e93
  size: 16918164
- name: opt-einsum
  version: 3.3.0
  sha256:
  - 2455e59e3947d3c275477df7f5205b30635e266fe6dc300e3d9f9646bfcea147
  size: 65486
- name: paddlepaddle
  version: 3.3.1
  sha256:
  - bb22396233d807f6957d9c4a6a1edc76693fb589c4ee3d17caf7e39113ca4047
  size: 194813574
- name: pillow
  version: 13.0.0
  sha256:
  - a625df9a2a5597fa5e5266e01aefc82604bb85d291e3547981e863560d75da6c
  size: 7140667
- name: protobuf
  version: 7.37.1
  sha256:
  - bd78ca54d30a0569dafd4230d20891906145c06a98343e83bf71b186fca81417
  - 4bd055200f6efc2ce1a7bdfc73c9849092b2c12b3a3f6be4d39cc1d1c4a7331d
  size: 360691
- name: safetensors
  version: 0.8.0
  sha256:
  - fd6f3f93c9a0a7cc2788ee63fb763353d4bd2e89b0751bc78fcf7dda00bea774
  size: 516040
- name: setuptools
  version: 84.2.1
  sha256:
  - ca140b45d5325a9478f880e351484f62fef15f336462e449ca0c03c873d589c2
  size: 876263
- name: typing-extensions
  version: 4.16.0
  sha256:
  - 481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8
  size: 45571
