# Written by errbook. Do not edit.
definition: 23496350dea8d521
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
- name: absl-py
  version: 0.11.0
  sha256:
  - b3d9eb5119ff6e0a0125f6dabf2f9fae02f8acae7be70576002fac27235611c5
  size: 127814
- name: astunparse
  version: 1.6.3
  sha256:
  - c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  size: 12732
- name: cachetools
  version: 4.1.1
  sha256:
  - 513d4ff98dd27f85743a8dc0e92f55ddb1b49e060c2d5961512855cda2c01a98
  size: 10960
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
- name: gast
  version: 0.3.3
  sha256:
  - 8f46f5be57ae6889a4e16e2ca113b1703ef17f2b0abceb83793eaba9e1351a45
  size: 9701
- name: google-auth
  version: 1.23.0
  sha256:
  - b728625ff5dfce8f9e56a499c8a4eb51443a67f20f6d28b67d5774c310ec4b6b
  size: 114720
- name: google-auth-oauthlib
  version: 0.4.2
  sha256:
  - d4d98c831ea21d574699978827490a41b94f05d565c617fe1b420e88f1fc8d8d
  size: 18096
- name: google-pasta
  version: 0.2.0
  sha256:
  - b32482794a366b5366a32c92a9a9201b107821889935a02b3e51f6b432ea84ed
  size: 57471
- name: grpcio
  version: 1.33.2
  sha256:
  - 52143467237bfa77331ed1979dc3e203a1c12511ee37b3ddd9ff41b05804fb10
  - fa78bd55ec652d4a88ba254c8dae623c9992e2ce647bd17ba1a37ca2b7b42222
  size: 3826580
- name: h5py
  version: 2.10.0
  sha256:
  - d35f7a3a6cefec82bfdad2785e78359a0e6a5fbb3f605dd5623ce88082ccd681
  size: 2870520
- name: idna
  version: '2.10'
  sha256:
  - b97d804b1e9b523befed77c48dacec60e6dcb0b5391d57af6a65a312a90648c0
  size: 58811
- name: keras-preprocessing
  version: 1.1.2
  sha256:
  - 7b82029b130ff61cc99b55f3bd27427df4838576838c5b2f65940e4fcec99a7b
  size: 42581
- name: markdown
  version: 3.3.3
  sha256:
  - c109c15b7dc20a9ac454c9e6025927d44460b85bd039da028d85e2b6d0bcc328
  size: 96264
- name: numpy
  version: 1.18.5
  sha256:
  - 4674f7d27a6c1c52a4d1aa5f0881f1eff840d2206989bae6acb1c7668c02ebfb
  size: 20587217
- name: oauthlib
  version: 3.1.0
  sha256:
  - df884cd6cbe20e32633f1db1072e9356f53638e4361bef4e8b03c9127c9328ea
  size: 147368
- name: opt-einsum
  version: 3.3.0
  sha256:
  - 2455e59e3947d3c275477df7f5205b30635e266fe6dc300e3d9f9646bfcea147
  size: 65486
- name: protobuf
  version: 3.14.0
  sha256:
  - 22bcd2e284b3b1d969c12e84dc9b9a71701ec82d8ce975fdda19712e1cfd4e00
  - 0e247612fadda953047f53301a7b0407cb0c3cb4ae25a6fde661597a04039b3c
  size: 1021989
- name: pyasn1
  version: 0.4.8
  sha256:
  - 39c7e2ec30515947ff4e87fb6f456dfc6e84857d34be479c9d4a4ba4bf46aa5d
  size: 77145
- name: pyasn1-modules
  version: 0.2.8
  sha256:
  - a50b808ffeb97cb3601dd25981f6b016cbb3d31fbf57a8b8a87428e6158d0c74
  size: 155269
- name: requests
  version: 2.25.0
  sha256:
  - e786fa28d8c9154e6a4de5d46a1d921b8749f8b74e28bde23768e5e16eece998
  size: 61132
- name: requests-oauthlib
  version: 1.3.0
  sha256:
  - 7f71572defaecd16372f9006f33c2ec8c077c3cfa6f5911a9a90202beb513f3d
  size: 23560
- name: rsa
  version: '4.6'
  sha256:
  - 6166864e23d6b5195a5cfed6cd9fed0fe774e226d8f854fcb23b7bbef0350233
  size: 47400
- name: scipy
  version: 1.4.1
  sha256:
  - 1e3190466d669d658233e8a583b854f6386dd62d655539b77b3fa25bfb2abb70
  size: 26006455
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
- name: tensorboard
  version: 2.4.0
  sha256:
  - cde0c663a85609441cb4d624e7255fd8e2b6b1d679645095aac8a234a2812738
  size: 10631832
- name: tensorboard-plugin-wit
  version: 1.7.0
  sha256:
  - ee775f04821185c90d9a0e9c56970ee43d7c41403beb6629385b39517129685b
  size: 779506
- name: tensorflow-cpu
  version: 2.3.0
  sha256:
  - e3c0a54f615edc55671aad179feb6e124d740eda8218dcfd6d82ec127aba05b8
  size: 137414274
- name: tensorflow-estimator
  version: 2.3.0
  sha256:
  - b75e034300ccb169403cf2695adf3368da68863aeb0c14c3760064c713d5c486
  size: 459046
- name: termcolor
  version: 1.1.0
  sha256:
  - 1d6d69ce66211143803fbc56652b41d73b4a400a2891d7bf7a1cdf4c02de613b
  size: 3912
- name: urllib3
  version: 1.26.2
  sha256:
  - d8ff90d979214d7b4f8ce956e80f4028fc6860e4431f731ea4a8c08f23f99473
  size: 136770
- name: werkzeug
  version: 1.0.1
  sha256:
  - 2de2a5db0baeae7b2d2664949077c2ac63fbd16d98da0ff71837f7d1dea3fd43
  size: 298631
- name: wheel
  version: 0.35.1
  sha256:
  - 497add53525d16c173c2c1c733b8f655510e909ea78cc0e29d374243544b77a2
  size: 33174
- name: wrapt
  version: 1.12.1
  sha256:
  - b62ffa81fb85f4332a4f609cab4ac40709470da05643a082ec1eb88e6d9b97d7
  size: 27488
