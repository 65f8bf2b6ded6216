# Written by errbook. Do not edit.
definition: cd48267d3dea612b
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
- file: linux-64/cuda-compat-12.9.1-ha770c72_0.conda
  sha256: 08401231ca8a1bc1de5dd6efcd7b33ae892041405c88423efe0c43877b5de4d4
  size: 13503
- file: linux-64/cuda-compat-impl-575.57.08-h9ab20c4_0.conda
  sha256: 50113c211c1d4e57b829d145260934e514cf4cde496796d82183caefe30a68a7
  size: 42768443
- file: noarch/cuda-version-11.8-h70ddcb2_3.conda
  sha256: 53e0ffc14ea2f2b8c12320fd2aa38b01112763eba851336ff5953b436ae61259
  size: 21043
  noarch: generic
- file: linux-64/cudatoolkit-11.8.0-h4ba93d1_13.conda
  sha256: 1797bacaf5350f272413c7f50787c01aef0e8eb955df0f0db144b10be2819752
  size: 715605660
- file: linux-64/cudnn-8.9.7.29-hbc23b4c_3.conda
  sha256: c553234d447d9938556f067aba7a4686c8e5427e03e740e67199da3782cc420c
  size: 465458543
- file: linux-64/ld_impl_linux-64-2.46.1-default_hbd61a6d_103.conda
  sha256: 901649b1edbe841fd4ee7e2d491a05184ed540eb01cdae506872f344babc1d28
  size: 742109
- file: linux-64/libffi-3.7.0-h81df57d_1.conda
  sha256: c8c7583ef063bc3c430f1d48298e5ad24f796a35c22ed5b14183325825a61106
  size: 68004
- file: linux-64/libgcc-16.2.0-ha9f2e26_7.conda
  sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
  size: 1058444
- file: linux-64/libgcc-ng-16.2.0-h69a702a_7.conda
  sha256: 03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
  size: 28616
- file: linux-64/libgomp-16.2.0-he0feb66_7.conda
  sha256: 92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
  size: 640566
- file: linux-64/liblzma-5.8.3-hb03c661_1.conda
  sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
  size: 112995
- file: linux-64/liblzma-devel-5.8.3-hb03c661_1.conda
  sha256: adef6e8b60afb684110b06b5310977c6836e1c923ce3ec199f45c0f000b42f20
  size: 491970
- file: linux-64/libnsl-2.0.1-hb9d3cd8_1.conda
  sha256: 927fe72b054277cde6cb82597d0fcf6baf127dcbce2e0a9d8925a68f1265eef5
  size: 33731
- file: linux-64/libsqlite-3.54.1-h0737f62_100.conda
  sha256: 107ba2f9134b45a6fdaf8d2485f432e3a643fdfaf711a325d0c9139b580b3523
  size: 980418
- file: linux-64/libstdcxx-16.2.0-h934c35e_7.conda
  sha256: fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
  size: 6615436
- file: linux-64/libstdcxx-ng-16.2.0-hdf11a46_7.conda
  sha256: 337f481db36cc357884f05f404ccd1b3a7e0fc1ee48ec5c884e4281d213bc863
  size: 28665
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
- file: linux-64/python-3.8.20-h4a871b0_2_cpython.conda
  sha256: 8043dcdb29e1e026d0def1056620d81b24c04f71fd98cc45888c58373b479845
  size: 22176012
- file: linux-64/readline-8.3-hd6e31c0_1.conda
  sha256: 01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
  size: 348899
- file: linux-64/tk-8.6.13-noxft_h1df4ec4_4.conda
  sha256: a1a241d172c1ccab067ba245206dd048bc3c2d1b84504b53c9468e99adfc16a1
  size: 3566806
- file: linux-64/xz-5.8.3-ha02ee65_1.conda
  sha256: 547b2392d8f7b76efd4a0970946f6da2a1136ad5fe3dc936af81e02eb7181076
  size: 23610
- file: linux-64/xz-gpl-tools-5.8.3-ha02ee65_1.conda
  sha256: ed6dbec5e4f0f71e7ac629b90dc4c9fba38d194cc88eab891c29e461b408977a
  size: 40118
- file: linux-64/xz-tools-5.8.3-hb03c661_1.conda
  sha256: c74fa3eddd3ea648456517948f85068d8a07acad7752fd83c7e95b6cebb7114a
  size: 96459
- file: linux-64/zstd-1.5.7-hb78ec9c_7.conda
  sha256: 47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
  size: 601301
pypi:
- name: asttokens
  version: 2.0.5
  sha256:
  - 0844691e88552595a6f4a4281a9f7f79b8dd45ca4ccea82e5e05b4bbdb76705c
  size: 20796
- name: astunparse
  version: 1.6.3
  sha256:
  - c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  size: 12732
- name: mindspore-gpu
  version: 1.8.0
  sha256:
  - 18e5b2bbaa503b7e773916fe525f1450459b2e0f93244fd86fddf274a4e94460
  size: 355665266
- name: numpy
  version: 1.23.1
  sha256:
  - 1408c3527a74a0209c781ac82bde2182b0f0bf54dea6e6a363fe0cc4488a7ce7
  size: 17067433
- name: packaging
  version: '21.3'
  sha256:
  - ef103e05f519cdc783ae24ea4e2e0f508a9c99b2d4969652eed6a2e1ea5bd522
  size: 40750
- name: pillow
  version: 9.2.0
  sha256:
  - a647c0d4478b995c5e54615a2e5360ccedd2f85e70ab57fbe817ca613d5e63b8
  - bc431b065722a5ad1dfb4df354fb9333b7a582a5ee39a90e6ffff688d72f27a1
  size: 3168474
- name: protobuf
  version: 4.21.4
  sha256:
  - adeccfbffbf4c9d1e77da86dc995d76c837d01387e412066cc803ad037000892
  - fd62b6eda64e199b5da651d6be42af2aa8e30805961af1fc5f70292affca78e3
  - 7e51f6244e53e936abadf624ab3a0f06dc106b27473997374fbb34e6b2eb1e60
  size: 408361
- name: psutil
  version: 5.9.1
  sha256:
  - 4b6750a73a9c4a4e689490ccb862d53c7b976a2a35c4e1846d049dcc3f17d83b
  size: 284665
- name: pyparsing
  version: 3.0.9
  sha256:
  - 5026bae9a10eeaefb61dab2f09052b9f4307d44aee4eda64b309723d8d206bbc
  size: 98338
- name: scipy
  version: 1.9.0
  sha256:
  - 73b704c5eea9be811919cae4caacf3180dd9212d9aed08477c1d2ba14900a9de
  size: 43360479
- name: six
  version: 1.16.0
  sha256:
  - 8abb2f1d86890a2dfb989f9a77cfcfd3e47c2a354b01111771326f8aa26e0254
  size: 11053
- name: wheel
  version: 0.37.1
  sha256:
  - 4bdcd7d840138086126cd09254dc6195fb4fc6f01c050a1d7236f2630db1d22a
  size: 35301
