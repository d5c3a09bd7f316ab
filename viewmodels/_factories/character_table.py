"""The kinds of code point in Unicode 18.0.0, as regex 2026.12.32 has them.

Written by tools/make_character_table.py; do not edit. Each word is a kind, then the code
point in hex at which a run of that kind starts. The kinds:

    r  {GCB=CR}
    n  {GCB=LF}
    c  {GCB=Control}
    z  {GCB=ZWJ}
    k  [{GCB=Extend}&&{InCB=Linker}]
    e  [{GCB=Extend}&&{InCB=Extend}]
    x  {GCB=Extend}
    s  {GCB=SpacingMark}
    p  {GCB=Prepend}
    F  {GCB=Regional_Indicator}
    L  {GCB=L}
    V  {GCB=V}
    T  {GCB=T}
    H  [{GCB=LV}{GCB=LVT}]
    K  {InCB=Linker}
    C  {InCB=Consonant}
    P  {Extended_Pictographic}
    o  any other
"""

RUNS = """
c0 na cb rd ce o20 c7f oa0 Pa9 oaa cad Pae oaf e300 o370 e483 o48a e591 o5be e5bf o5c0 e5c1 o5c3
e5c4 o5c6 e5c7 o5ca p600 o606 e610 o61b c61c o61d e64b o660 e670 o671 e6d6 p6dd o6de e6df o6e5 e6e7
o6e9 e6ea o6ee p70f o710 e711 o712 e730 o74b e7a6 o7b1 e7eb o7f4 e7fd o7fe e816 o81a e81b o824 e825
o828 e829 o82e e859 o85c p890 o892 e897 o8a0 e8ca p8e2 e8e3 s903 o904 C915 e93a s93b e93c o93d s93e
e941 s949 k94d s94e o950 e951 C958 o960 e962 o964 C978 o980 e981 s982 o984 C995 o9a9 C9aa o9b1 C9b2
o9b3 C9b6 o9ba e9bc o9bd e9be s9bf e9c1 o9c5 s9c7 o9c9 s9cb k9cd o9ce e9d7 o9d8 C9dc o9de C9df o9e0
e9e2 o9e4 C9f0 o9f2 e9fe o9ff ea01 sa03 oa04 ea3c oa3d sa3e ea41 oa43 ea47 oa49 ea4b oa4e ea51 oa52
ea70 oa72 ea75 oa76 ea81 sa83 oa84 Ca95 oaa9 Caaa oab1 Cab2 oab4 Cab5 oaba eabc oabd sabe eac1 oac6
eac7 sac9 oaca sacb kacd oace eae2 oae4 Caf9 eafa ob00 eb01 sb02 ob04 Cb15 ob29 Cb2a ob31 Cb32 ob34
Cb35 ob3a eb3c ob3d eb3e sb40 eb41 ob45 sb47 ob49 sb4b kb4d ob4e eb53 ob58 Cb5c ob5e Cb5f ob60 eb62
ob64 Cb71 ob72 eb82 ob83 ebbe sbbf ebc0 sbc1 obc3 sbc6 obc9 sbca ebcd obce ebd7 obd8 ec00 sc01 ec04
oc05 Cc15 oc29 Cc2a oc3a ec3c oc3d ec3e sc41 oc45 ec46 oc49 ec4a kc4d oc4e ec55 oc57 Cc58 oc5b ec62
oc64 ec81 sc82 oc84 ecbc ocbd scbe ecbf scc1 ecc2 scc3 occ5 ecc6 occ9 ecca occe ecd5 ocd7 ece2 oce4
scf3 ocf4 ed00 sd02 od04 Cd15 ed3b od3d ed3e sd3f ed41 od45 sd46 od49 sd4a kd4d pd4e od4f ed57 od58
ed62 od64 ed81 sd82 od84 edca odcb edcf sdd0 edd2 odd5 edd6 odd7 sdd8 eddf ode0 sdf2 odf4 ee31 oe32
se33 ee34 oe3b ee47 oe4f eeb1 oeb2 seb3 eeb4 oebd eec8 oecf ef18 of1a ef35 of36 ef37 of38 ef39 of3a
sf3e of40 ef71 sf7f ef80 of85 ef86 of88 ef8d of98 ef99 ofbd efc6 ofc7 C1000 o102b e102d s1031 e1032
o1038 k1039 e103a s103b e103d C103f o1040 C1050 s1056 e1058 C105a e105e C1061 o1062 C1065 o1067
C106e e1071 C1075 e1082 o1083 s1084 e1085 o1087 e108d C108e o108f e109d o109e L1100 V1160 T11a8
o1200 e135d o1360 e1712 o1716 e1732 o1735 e1752 o1754 e1772 o1774 C1780 e17b4 s17b6 e17b7 s17be
e17c6 s17c7 e17c9 k17d2 e17d3 o17d4 e17dd o17de e180b c180e e180f o1810 e1885 o1887 e18a9 o18aa
e1920 s1923 e1927 s1929 o192c s1930 e1932 s1933 e1939 o193c e1a17 s1a19 e1a1b o1a1c C1a20 s1a55
e1a56 s1a57 e1a58 o1a5f k1a60 o1a61 e1a62 o1a63 e1a65 s1a6d e1a73 o1a7d e1a7f o1a80 e1ab0 o1af1
e1b00 s1b04 o1b05 C1b0b o1b0d C1b13 e1b34 s1b3e e1b42 k1b44 C1b45 o1b4d e1b6b o1b74 e1b80 s1b82
C1b83 s1ba1 e1ba2 s1ba6 e1ba8 k1bab e1bac C1bae o1bb0 C1bbb o1bbe e1be6 s1be7 e1be8 s1bea e1bed
s1bee e1bef o1bf4 s1c24 e1c2c s1c34 e1c36 o1c38 e1cd0 o1cd3 e1cd4 s1ce1 e1ce2 o1ce9 e1ced o1cee
e1cf4 K1cf5 s1cf7 e1cf8 o1cfa e1dc0 o1e00 c200b x200c z200d c200e o2010 c2028 o202f P203c o203d
P2049 o204a c2060 o2070 e20d0 o20f1 P2122 o2123 P2139 o213a P2194 o219a P21a9 o21ab P231a o231c
P2328 o2329 P23cf o23d0 P23e9 o23f4 P23f8 o23fb P24c2 o24c3 P25aa o25ac P25b6 o25b7 P25c0 o25c1
P25fb o25ff P2600 o2605 P260e o260f P2611 o2612 P2614 o2616 P2618 o2619 P261d o261e P2620 o2621
P2622 o2624 P2626 o2627 P262a o262b P262e o2630 P2638 o263b P2640 o2641 P2642 o2643 P2648 o2654
P265f o2661 P2663 o2664 P2665 o2667 P2668 o2669 P267b o267c P267e o2680 P2692 o2698 P2699 o269a
P269b o269d P26a0 o26a2 P26a7 o26a8 P26aa o26ac P26b0 o26b2 P26bd o26bf P26c4 o26c6 P26c8 o26c9
P26ce o26d0 P26d1 o26d2 P26d3 o26d5 P26e9 o26eb P26f0 o26f6 P26f7 o26fb P26fd o26fe P2702 o2703
P2705 o2706 P2708 o270e P270f o2710 P2712 o2713 P2714 o2715 P2716 o2717 P271d o271e P2721 o2722
P2728 o2729 P2733 o2735 P2744 o2745 P2747 o2748 P274c o274d P274e o274f P2753 o2756 P2757 o2758
P2763 o2765 P2795 o2798 P27a1 o27a2 P27b0 o27b1 P27bf o27c0 P2934 o2936 P2b05 o2b08 P2b1b o2b1d
P2b50 o2b51 P2b55 o2b56 e2cef o2cf2 e2d7f o2d80 e2de0 o2e00 e302a P3030 o3031 P303d o303e e3099
o309b P3297 o3298 P3299 o329a ea66f oa673 ea674 oa67e ea69e oa6a0 ea6f0 oa6f2 ea802 oa803 ea806
oa807 ea80b oa80c sa823 ea825 sa827 oa828 ea82c oa82d sa880 oa882 sa8b4 ea8c4 oa8c6 ea8e0 oa8f2
ea8ff oa900 ea926 oa92e ea947 sa952 ea953 oa954 La960 oa97d ea980 sa983 oa984 Ca989 oa98c Ca98f
ea9b3 sa9b4 ea9b6 sa9ba ea9bc sa9be ka9c0 oa9c1 Ca9e0 ea9e5 oa9e6 Ca9e7 oa9f0 Ca9fa oa9ff eaa29
saa2f eaa31 saa33 eaa35 oaa37 eaa43 oaa44 eaa4c saa4d oaa4e Caa60 oaa70 Caa71 oaa74 Caa7a oaa7b
eaa7c oaa7d Caa7e oaa80 eaab0 oaab1 eaab2 oaab5 eaab7 oaab9 eaabe oaac0 eaac1 oaac2 Caae0 saaeb
eaaec saaee oaaf0 saaf5 kaaf6 oaaf7 Cabc0 oabdb sabe3 eabe5 sabe6 eabe8 sabe9 oabeb sabec eabed
oabee Hac00 od7a4 Vd7b0 od7c7 Td7cb od7fc efb1e ofb1f efe00 ofe10 efe20 ofe30 cfeff off00 eff9e
offa0 cfff0 offfc e101fd o101fe e102e0 o102e1 e10376 o1037b C10a00 e10a01 o10a04 e10a05 o10a07
e10a0c C10a10 o10a14 C10a15 o10a18 C10a19 o10a36 e10a38 o10a3b k10a3f o10a40 e10ae5 o10ae7 e10d24
o10d28 e10d69 o10d6e e10eab o10ead e10ecb o10ed0 e10ef0 o10f00 e10f46 o10f51 e10f82 o10f86 s11000
e11001 s11002 o11003 e11038 o11047 e11070 o11071 e11073 o11075 e1107f s11082 o11083 s110b0 e110b3
s110b7 e110b9 o110bb p110bd o110be e110c2 o110c3 p110cd o110ce e11100 C11103 e11127 s1112c e1112d
k11133 e11134 o11135 C11144 s11145 C11147 o11148 e11173 o11174 e11180 s11182 o11183 s111b3 e111b6
s111bf e111c0 o111c1 p111c2 o111c4 e111c9 o111cd s111ce e111cf o111d0 s1122c e1122f s11232 e11234
o11238 e1123e o1123f e11241 o11242 e112df s112e0 e112e3 o112eb e11300 s11302 o11304 e1133b o1133d
e1133e s1133f e11340 s11341 o11345 s11347 o11349 s1134b e1134d o1134e e11357 o11358 s11362 o11364
e11366 o1136d e11370 o11375 C11380 o1138a C1138b o1138c C1138e o1138f C11390 o113b6 e113b8 s113b9
e113bb o113c1 e113c2 o113c3 e113c5 o113c6 e113c7 s113ca o113cb s113cc e113ce k113d0 p113d1 e113d2
o113d3 e113e1 o113e3 s11435 e11438 s11440 e11442 s11445 e11446 o11447 e1145e o1145f e114b0 s114b1
e114b3 s114b9 e114ba s114bb e114bd s114be e114bf s114c1 e114c2 o114c4 e115af s115b0 e115b2 o115b6
s115b8 e115bc s115be e115bf o115c1 e115dc o115de s11630 e11633 s1163b e1163d s1163e e1163f o11641
e116ab s116ac e116ad s116ae e116b0 o116b8 e1171d s1171e e1171f o11720 e11722 s11726 e11727 o1172c
s1182c e1182f s11838 e11839 o1183b C11900 o11907 C11909 o1190a C1190c o11914 C11915 o11917 C11918
e11930 s11931 o11936 s11937 o11939 e1193b k1193e p1193f s11940 p11941 s11942 e11943 o11944 s119d1
e119d4 o119d8 e119da s119dc e119e0 o119e1 s119e4 o119e5 C11a00 e11a01 C11a0b e11a33 s11a39 K11a3a
e11a3b o11a3f k11a47 o11a48 C11a50 e11a51 s11a57 e11a59 C11a5c p11a84 e11a8a s11a97 e11a98 k11a99
o11a9a C11b0a o11b0b e11b60 s11b61 e11b62 s11b65 e11b66 s11b67 o11b68 s11c2f e11c30 o11c37 e11c38
s11c3e e11c3f o11c40 e11c92 o11ca8 s11ca9 e11caa s11cb1 e11cb2 s11cb4 e11cb5 o11cb7 e11d31 o11d37
e11d3a o11d3b e11d3c o11d3e e11d3f p11d46 e11d47 o11d48 s11d8a o11d8f e11d90 o11d92 s11d93 e11d95
s11d96 e11d97 o11d98 e11df0 C11df1 o11df2 e11ef3 s11ef5 o11ef7 e11f00 p11f02 s11f03 C11f04 o11f11
C11f12 s11f34 e11f36 o11f3b s11f3e e11f40 k11f42 o11f43 e11f5a o11f5b c13430 e13440 o13441 e13447
o13456 e1611e s1612a e1612d o16130 e16af0 o16af5 e16b30 o16b37 V16d63 o16d64 V16d67 o16d6b e16f4f
o16f50 s16f51 o16f88 e16f8f o16f93 e16fe4 o16fe5 e16ff0 o16ff2 e1bc9d o1bc9f c1bca0 o1bca4 e1cf00
o1cf2e e1cf30 o1cf47 e1d127 o1d129 e1d165 o1d16a e1d16d c1d173 e1d17b o1d183 e1d185 o1d18c e1d1aa
o1d1ae e1d242 o1d245 e1d250 o1d253 e1d25b o1d25d e1d25f o1d260 e1d280 o1d282 e1da00 o1da37 e1da3b
o1da6d e1da75 o1da76 e1da84 o1da85 e1da9b o1daa0 e1daa1 o1dab0 e1e000 o1e007 e1e008 o1e019 e1e01b
o1e022 e1e023 o1e025 e1e026 o1e02b e1e08f o1e090 e1e130 o1e137 e1e2ae o1e2af e1e2ec o1e2f0 e1e4ec
o1e4f0 e1e5ee o1e5f0 e1e6e3 o1e6e4 e1e6e6 o1e6e7 e1e6ee o1e6f0 e1e6f5 o1e6f6 e1e8d0 o1e8d7 e1e944
o1e94b P1f004 o1f005 P1f02c o1f030 P1f094 o1f0a0 P1f0af o1f0b1 P1f0c0 o1f0c1 P1f0cf o1f0d1 P1f0f6
o1f100 P1f170 o1f172 P1f17e o1f180 P1f18e o1f18f P1f191 o1f19b P1f1af F1f1e6 o1f200 P1f201 o1f210
P1f21a o1f21b P1f22f o1f230 P1f232 o1f23b P1f23c o1f240 P1f249 o1f260 P1f266 o1f322 P1f324 o1f394
P1f396 o1f398 P1f399 o1f39c P1f39e o1f3f1 P1f3f3 o1f3f6 P1f3f7 e1f3fb P1f400 o1f4fe P1f4ff o1f53e
P1f549 o1f54f P1f550 o1f568 P1f56f o1f571 P1f573 o1f57b P1f587 o1f588 P1f58a o1f58e P1f590 o1f591
P1f595 o1f597 P1f5a4 o1f5a6 P1f5a8 o1f5a9 P1f5b1 o1f5b3 P1f5bc o1f5bd P1f5c2 o1f5c5 P1f5d1 o1f5d4
P1f5dc o1f5df P1f5e1 o1f5e2 P1f5e3 o1f5e4 P1f5e8 o1f5e9 P1f5ef o1f5f0 P1f5f3 o1f5f4 P1f5fa o1f650
P1f680 o1f6c6 P1f6cb o1f6d3 P1f6d5 o1f6e6 P1f6e9 o1f6ea P1f6eb o1f6f1 P1f6f3 o1f700 P1f7dc o1f7f1
P1f80c o1f810 P1f848 o1f850 P1f85a o1f860 P1f888 o1f890 P1f8ae o1f8b0 P1f8bc o1f8c0 P1f8c2 o1f8d0
P1f8d9 o1f900 P1f90c o1f93b P1f93c o1f946 P1f947 o1fa00 P1fa58 o1fa60 P1fa6e o1fb00 P1fc00 o1fffe
ce0000 ee0020 ce0080 ee0100 ce01f0 oe1000
"""
