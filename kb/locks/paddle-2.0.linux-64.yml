# Written by errbook. Do not edit.
definition: 189da7f83eaa4864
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
- file: linux-64/liblzma-devel-5.8.3-hb03c661_1.conda
  sha256: adef6e8b60afb684110b06b5310977c6836e1c923ce3ec199f45c0f000b42f20
  size: 491970
- file: linux-64/libnsl-2.0.1-hb9d3cd8_1.conda
  sha256: 927fe72b054277cde6cb82597d0fcf6baf127dcbce2e0a9d8925a68f1265eef5
  size: 33731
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
- name: astor
  version: 0.8.1
  sha256:
  - 070a54e890cefb5b3739d19f30f5a5ec840ffc9c50ffa7d23cc9fc1a38ebbfc5
  size: 27488
- name: certifi
  version: 2020.11.8
  sha256:
  - 1f422849db327d534e3d0c5f02a263458c3955ec0aae4ff09b95f195c59f4edd
  size: 155393
- name: chardet
  version: 3.0.4
  sha256:
  - fc323ffcaeaed0e0a02bf4d117757b98aed530d9ed4531e3e15460124c106691
  size: 133356
- name: decorator
  version: 4.4.2
  sha256:
  - 41fa54c2a0cc4ba648be4fd43cff00aedf5b9465c9bf18d64325bc225f08f760
  size: 9239
- name: gast
  version: 0.3.3
  sha256:
  - 8f46f5be57ae6889a4e16e2ca113b1703ef17f2b0abceb83793eaba9e1351a45
  size: 9701
- name: idna
  version: '2.10'
  sha256:
  - b97d804b1e9b523befed77c48dacec60e6dcb0b5391d57af6a65a312a90648c0
  size: 58811
- name: numpy
  version: 1.19.4
  sha256:
  - f29454410db6ef8126c83bd3c968d143304633d45dc57b51252afbd79d700893
  - 1aeef46a13e51931c0b1cf8ae1168b4a55ecd282e6688fdb0a948cc5a1d5afb9
  size: 14533928
- name: paddlepaddle-gpu
  version: 2.0.0rc0
  sha256:
  - 72c816b6bbf55d665edfffb6d8d03c8052aac652a36d8904332e4ab2d43694e3
  size: 545159451
- name: pathlib
  version: 1.0.1
  sha256:
  - 6940718dfc3eff4258203ad5021090933e5c04707d5ca8cc9e73c94a7894ea9f
  size: 49298
- name: pillow
  version: 8.0.1
  sha256:
  - 92c882b70a40c79de9f5294dc99390671e07fc0b0113d472cbea3fde15db1792
  size: 2201223
- name: prettytable
  version: 2.0.0
  sha256:
  - 5dc7fcaca227f48deacd86958ae9d7b8c31a186fcb354bbb066763f20adf3eb9
  size: 22098
- name: protobuf
  version: 3.14.0
  sha256:
  - 22bcd2e284b3b1d969c12e84dc9b9a71701ec82d8ce975fdda19712e1cfd4e00
  - 0e247612fadda953047f53301a7b0407cb0c3cb4ae25a6fde661597a04039b3c
  size: 1021989
- name: rarfile
  version: '4.0'
  sha256:
  - 1094869119012f95c31a6f22cc3a9edbdca61861b805241116adbe2d737b68f8
  size: 28154
- name: requests
  version: 2.25.0
  sha256:
  - e786fa28d8c9154e6a4de5d46a1d921b8749f8b74e28bde23768e5e16eece998
  size: 61132
- name: scipy
  version: 1.5.4
  sha256:
  - 168c45c0c32e23f613db7c9e4e780bc61982d71dcd406ead746c7c7c2f2004ce
  size: 25750978
- name: setuptools
  version: 50.3.2
  sha256:
  - 2c242a0856fbad7efbe560df4a7add9324f340cf48df43651e9604924466794a
  size: 785194
- name: six
  version: 1.15.0
  sha256:
  - 8b74bedcbbbaca38ff6d7491d76f2b06b3592611af620f8426e82dddb04a5ced
  size: 10963
- name: urllib3
  version: 1.26.2
  sha256:
  - d8ff90d979214d7b4f8ce956e80f4028fc6860e4431f731ea4a8c08f23f99473
  size: 136770
- name: wcwidth
  version: 0.2.5
  sha256:
  - beb4802a9cebb9144e99086eff703a642a13d6a0052920003a230f3294bbe784
  size: 30763
