"""The first rounds of the printed sets for up to 40 players. Never edit them.

They began as the best charts known, in the notation of `stored.py`. Those may yet be improved,
but clubs have these on laminated cards. The key is players and seats at tables.
"""

OPENINGS: dict[tuple[int, int], str] = {
    (4, 4): "abcd bcda cadb",
    (5, 4): "abcd dbea caeb decb cead",
    (6, 4): "abcd dfbe caef deaf dbfc cbea cefb",
    (7, 7): "abcdefg edfgcab becfdga aegdfcb fbgaced cagedbf cbfdage afgcebd cebdfag",
    (7, 4): "abcd fged gebc afce fbga begd cadf eagc bdfc",
    (8, 8): "abcdefgh degbahfc hcdgfaeb cefdgabh eadhcgbf hfbdacge gfdabceh",
    (9, 8): "abcdefgh cfdgheia eafdhibc fiacdhbg ibgfedch begaidfh geicafbh eibdgcah fbgiecad",
    (10, 8): "abcdefgh ebfhijgd djhceabi giahbjcf daejgcif fadhcjie bgjhdfci fjiabcge hbjaedfg",
    (11, 11): (
        "abcdefghijk chifdejkagb cgkabjiehfd ijhafkdbgce kcfgeaidjhb dkjghbicfea dhegajbfkic "
        "afgibekhdcj ibdgfcejkha "
    ),
    (11, 8): "abcdefgh agkhifje gjicdhbk fakdcbei idegjahc jcfkaebg edjkhfib caigfjbd ikbhfdcg",
    (12, 12): (
        "abcdefghijkl bifcakgldehj eabfligdjkhc ifalgkejdhcb gjahfkbldiec jclfgihbdake "
        "icgakhfdjlbe ajbdhfiklceg gfdjhlaceikb "
    ),
    (13, 12): (
        "abcdefghijkl gaceihdkjbmf aigfkjedlcmh cklgbeimfhaj gkjfiemabdlh aelbgjdikmfc "
        "fldhgmakbijc ikemhjacdlgb kebhgcljdmaf "
    ),
    (14, 12): (
        "abcdefghijkl nmgdlebkjfic kjgeaflmnhbi dhecfbjngami ldihmjbnacfk lfendagjmchk "
        "emidcgblahkn lcngehjafidb jlhmeainfgkd "
    ),
    (15, 15): (
        "abcdefghijklmno cjmgdhiknbaofel cekomnfdgalijbh fljdbcenohimagk jlobhmaefnkgicd "
        "chnljgmakdebofi odjakhcfbignelm dgoealnhifbmckj lmbkinjeafocghd "
    ),
    (15, 12): (
        "abcdefghijkl aohibmfkenld dgnjkmaelfco cimdgaonbfhj hcnkmjoegbil bljaecifhdog "
        "becnmagldfik lhmcokdbfjna deahgkcjomin "
    ),
    (16, 16): (
        "abcdefghijklmnop mcjkanhlgedofbpi pdojaebmhfclnkig icfomkhpajnegdbl gfnjidaphbomkcle "
        "bonlimcgpkfadehj kfebgjplmdnicoha hndklioebcpgjfam cnpeakogjbihlmfd "
    ),
    (17, 16): (
        "abcdefghijklmnop qijnkpahdoclgbme epkcjlhbfnoiqmag nkmdblafieocpjgq pibdlhgnoaejfmkq "
        "plmibkqofgdjachn jbfpaelmkgichodq jmhcfidalgokqneb mhbiedjkcqlfangp "
    ),
    (18, 16): (
        "abcdefghijklmnop iknehqormcgfpajd dhinkpbqgeoclrmf jaoflbnkiqmgprch nrfdoaqlbjhmekpc "
        "gldphkfqeanbjrio elahibcrdkomnjqg ragkcjlnbpfiemdq rdejgobhlfcqpmia "
    ),
    (19, 19): (
        "abcdefghijklmnopqrs doecsgmlpqbhkrajinf jneqsckfoihdmbrlgpa jslhrcngaomfdpqikbe "
        "sdmepjbfnokgqariclh gibsnhcakpreoqflmjd icmpshfrkdgqanleboj dflpjmhainkscqbegro "
        "mkqhaposjfcgbrndile "
    ),
    (19, 16): (
        "abcdefghijklmnop ifcnmqglbrjokhsp hjdilrpfskaoqbne kcjqmifslarnpedg rgdsihoqcbkpmeja "
        "mrqcgsibdefonalh rchmgfaksjpndolq fjqscgonerkilmhb nkmdpaqifhjbeslc "
    ),
    (20, 20): (
        "abcdefghijklmnopqrst fqdstcjemgainrhlobkp tfoielmdkbphqngascrj kneclbsirmpfadthjgoq "
        "kfatpclgmohsqbreindj snktdrpgbjfmcihqeoal enmsfbhjkairpqtlodgc hctmoljqksgfbnardpei "
        "tgebnclfqdmkrohijaps "
    ),
    (21, 20): (
        "abcdefghijklmnopqrst oqgikjasfnbprhucdmtl idtnqhraspgbkmcfuloe uamqglicodsnbtkepjrf "
        "slnatjocrmibdgheqkpu bhsitfoardkpencqmjug grnkqdbjsmecplhtafui borlgqktsudfaeipnjch "
        "tunbiejrmokhpgacqslf "
    ),
    (22, 20): (
        "abcdefghijklmnopqrst fmlcpuadhnirjgtqkesv ughcqblmnjdsiaevprok sbfouijmrlagtcenhdqv "
        "utkfgbinhasmcpvjdelo rubvanjfmgdkiqcolpth spgijkohfcrdnqeuvtbm knqartidslucpjbefgov "
        "mrjevlnscbkhipfqotua "
    ),
    (23, 23): (
        "abcdefghijklmnopqrstuvw gvndetiajurmfskcloqwphb enwrtbukicmhqvpfgojalsd "
        "jhqdsamvtpcwbglrunifeko bfjwoushkanqpirdvcelgtm pjeslhntovbiqgcukwdmrfa "
        "npkblmueavhrwgsioftdcqj torcdpgulwafhvksqmbenij whqierkdnscbgtjvuplaofm "
    ),
    (23, 20): (
        "abcdefghijklmnopqrst cfpslagothkmbeviunjw ucqkwmgbfjvrdotehaip ulptcenridgsaqfkwvho "
        "jmsavqpdowkrblnfchgu buardsnkjqehfwtilcmv wlesvtanoqbjmudfrpig vousjtcgniqmhrdlekbp "
        "vngkbthsjdwpamreifoc "
    ),
    (24, 24): (
        "abcdefghijklmnopqrstuvwx jcrfkgmxtwoauihpvsdnqleb rdkwepxanubftlmhcqvijgos "
        "folvtcughdxqkpsbwejnirma doeiusalgvprjxbtwmqfckhn ukoqrnlxscemhvjabwigfdpt "
        "ocqpavbkhlwgtrenujmdfsix uhrsaqjfbxmoidngcplwkvet vdlmfwksupjecixtobhrqgan "
    ),
    (25, 24): (
        "abcdefghijklmnopqrstuvwx yeitlfubhwdkjxrnscgopavq lmgwhvuyfdtpoarkxsbeincq "
        "pjhbqmvfuntgdixoayslerwc fynkcjuqgvbraxtwshimpeol murdecvkqoybaigpwfjslhxn "
        "jovteldqmxcybniwuskparhf kqxglctheamjpyrwdsvnoifu qwhopfcxneualirvtbkmyjdg "
    ),
    (26, 24): (
        "abcdefghijklmnopqrstuvwx yvzaoswiblgpmeqjhtcxfndk rnuzflxmvspebhiqoykcwjag "
        "jdutkwpqexinvlohymgrbsfz lsnaeczwvmtkugphfjorxqyd jzxpyfuingcqesdotmbwkrah "
        "bueklwdrsyjhmaxivqcfoztg vidgafptrxoblzkqwnhymusc bjvndzhmuqoaicpretlyskgx "
    ),
    (27, 27): (
        "abcdefghijklmnopqrstuvwxyzA witAnduzyphqasjovcerxlmgbkf myrfsAxkbozvwepjltncgqauihd "
        "rainxedqwhlotgkzjbuyApcfmvs cwysgnAvmzqjruhkpixbfotdale tmbeusflakvpcxzhoygidjrAwqn "
        "brwgfxnjcqokydlvhaAmszietpu icmudgsptvjhbAqlzwfaekynrox ytaxAueorlpzifvqkmdwnhbscjg "
    ),
    (27, 24): (
        "abcdefghijklmnopqrstuvwx bAruwhozntlyjqveixdmsgpc Aaxspzvfqmyktigwncujdoer "
        "ewslvibnmhcrfjAotdkzyagu wpdygnAqjzrxhtavmulfkbos peukoqaitfxczmbgjsyhlAvd "
        "vgkramwjfnsdihpAzlcqxeby golxbjpthqdunzeafyricwAk ovycAtemziusqfwbhkxnrpal "
    ),
    (28, 28): (
        "abcdefghijklmnopqrstuvwxyzAB witBnduAzphqasjovcerxlmgybkf mzrfsBxkboAvwepjltncgqauyihd "
        "rainxedqwhlotgkAjbuzBpcfymvs cwzsgnBvmAqjruhkpixbfotdyale tmbeusflakvpcxAhozgidjrBywqn "
        "brwgfxnjcqokzdlvhaBmsAieytpu icmudgsptvjhbBqlAwfaekznyrox ztaxBueorlpAifvqkmdwnhbsycjg "
    ),
    (29, 28): (
        "abcdefghijklmnopqrstuvwxyzAB lboBnvqcfarjdyhptzxgAiuCekwm jbhmyitovlzaBecpgkCqwfAsnrud "
        "zbuqjoCwcrykgaApsedxihvBlnft kbAtahsuozerqlwpxnBCfcimjyvg rbwglcxAhknztjupCymsvofdaeiq "
        "nbisrAmvuelyCzfpdjqBcwhtkaox ybfxzwdiAnjeskvpBatmoucgrlhC ebvCkuBfwyanxripmlgdhAoqzjcs "
    ),
    (30, 28): (
        "abcdefghijklmnopqrstuvwxyzAB szjmvgtbDBuCxaleiAnfwpkdrhyc nhBxptfzqcwodsCvDyagkeumAbrj "
        "rfoaeiDtblBwsyuphdAqcvjnxgmC AglsvDqfzCcknrwebmyijpBadtxo ytCnpqighojuaAkvzxrDBecsmfdl "
        "diurebzqfwCjAxcptamhovlynDsk mDwAvzhigkoBydjefsxblpCraqnu xqkyphbDtulcrmBvgndzCeoAsiaw "
    ),
    (31, 31): (
        "abcdefghijklmnopqrstuvwxyzABCDE uBgoAivbCecsaEthyxmqDknfldrpwjz "
        "DpvtrCkBuqzbneydlfawmcEisojhxAg mhkzjxcpfrvyDwdBEAlosiunagqCteb "
        "EdxkspfzhlCunActjyDgmbwrqieBavo qofcbsxDErgzelmvaBnjwCApukythid "
        "wtigybCoqjvdAsakupEenxrhDclzBfm nzCvlBxtpyiawekoDhqAEfjbmgsdruc "
        "ArjemauDnEqwgvkcphbBfiCxtzdoyls "
    ),
    (31, 28): (
        "abcdefghijklmnopqrstuvwxyzAB znigAcqlfbywEjmedtkDaChvsupB ujfqpidwcnshobEAgDyrzxlCkaeB "
        "qmivgcoxfCdEArunDzbejptawlhB lrfohiDEcmwtkCAgvedsqyxpbjnB jCcDnfvtirbxumkhoswzlaEydqgB "
        "DAfpoiuacyvkhzjrslmgCneqtExB EzcuxfskiAtedyhopgvbDwanmCrB CyisrcpefzmajAdxubtlEqkwvDoB "
    ),
    (32, 32): (
        "abcdefghijklmnopqrstuvwxyzABCDEF yFgoEizbvecsaxthAjuDCBmqwknfldrp "
        "wpztrvkFBEguyqDbneCdlfaAmcxisojh mhkDjBcpfrzCwAdFxElosiynagqvuteb "
        "xdBkspfDhlvynEctjCwgmbArqieFazuo qofcuhidbsBwxrgDelmzaFnjAvEpykCt "
        "AtigCbvoFufmqjzdEsakypxenBrhwclD nDvzlFBtpCiaAekoruycwhqExfjbmgsd "
        "ErjeuClsmaywnxqAgzkcphbFfivBtDdo "
    ),
    (33, 32): (
        "abcdefghijklmnopqrstuvwxyzABCDEF rAdgwqckxjBsepaFtoyfbGmDlzuhviEn "
        "ougcmtdBDjhywFrnfalqACeiszbkGxEp aDAuhCbncjptBeowvrfGxykdqziFsgEm "
        "riubkvApdjFfhwamGoqCDlBgtzxnycEe oxbABGuFgjnqkmreCatvishcfzDpldEw "
        "agixnsDeAjwGFhokyrCldqpuvzcmfbEB rcxDpyiwujmCnkaBlovsgtFbGzdeqAEh "
        "odDiFlxmbjevpBrhsaGycfnACzgwtuEk "
    ),
    (34, 32): (
        "abcdefghijklmnopqrstuvwxyzABCDEF eqGBaCtAErxpsuFlbjmgnHzkDwhdfyio "
        "EjtzriwgFoGcsCnvufmHekpAaxlhyqbD ruBhEyHlbfAvmeDcjoswCdxGqpgziaFn "
        "boHxfFpwDnBtmyCkeisdrGvlEAcgaujq jndAiDvpqChHsayGrFmzfBkcbltwEeou "
        "oCzlFqkvuygdmEaBfDsxihGtjcHpbrne nyxcDuGkeawzsbEhiqmAFgBHotdvjfCr "
        "DraoibCuFejyEnqfkxgtvzhcpdBlwHGA "
    ),
    (35, 35): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHI ytuonkfxgqiApjbresmdcChHvBFGIzwEaDl "
        "rBlHwmhDyaGqcunEeoxijtfAFgzdvIkbspC jEeGahBilcwfrnyCsIgDpFHkoAdvbtxzqmu "
        "nIqFuADkxyHgjsvcpeazrGiwmEBfdltCobh mzrvsHAwDpxBcyIeuajFnblgqdkhGfCoEit "
        "GluzwCbqEhvymIjxtcpgFrAeoaksiDfHnBd IAaCzjHoDvtepEqldurfGshnbyimgBkwFxc "
        "bfsFtmkGgoErdiIpqzcDCeuBvnHalAhxjwy "
    ),
    (35, 32): (
        "abcdefghijklmnopqrstuvwxyzABCDEF ywaEFGIcuCiteqmHgnbxjdorAlfDphkv "
        "zEhqdfGiesoyblrumIDaBgpcCkwHvjnA IdkqrnEiAwbpFshxCGzmejcuHavltofB "
        "GaxeiHpygrzkAEsIqcfwhjCbvdFtunDB hHoDnwFlvgCqEpjGtebzksaByxIfAmdu "
        "wDdeCcAxIgloGBHrisbvjytmfuEkazFp nfaCGtwgxqBjichmuzHIyrDvlpsdkFoA "
        "erpCHntczjfsaoiqhwIBkGbDlmExuFyg "
    ),
    (36, 36): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ ytuonkfxgqiApjbresmdaHDlcChIvBFGJzwE "
        "sHpCrBlIwmhDyaGqcunEeoxijtfAFgzdvJkb jEeGahBilcwfqmHurnyCsJgDpFIkoAdvbtxz "
        "nJqFuADkxyIgjsvcpeazrGiwmEBfdltCobhH mzrvsIAwDpxBcyJeuajFnblgqdkhGfCoHEit "
        "GluzHnBdwCbqEhvymJjxtcpgFrAeoaksiDfI JAaCzjIoDvteFxHcpEqldurfGshnbyimgBkw "
        "bfsFtmkGgoErdiJpqzcDCeuBvnIaHjwylAhx "
    ),
    (37, 36): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ CGmwdEtKlAHFcJDxiqebnfrjkzpvgBaosyhu "
        "DvnimzahylGfduHewrKJotCABIbjEgcpFskx hCBJAufctzDwajeFKlqxGispImdvbyEnHork "
        "ptbfmyxeFKBnwEiHAgqjlosJrIzchGDdCuka IwqFdCrpGAkbcesnxohjBlEmatyvziJfugKD "
        "DsbmKpHhqyCcEvJAkteIgxzGriuBlanwodFf fxBHFgbvarEGKoiICzleyjDpknhqmtuJsdwA "
        "ouqGxIAaKfvCwBpeEjzsmFiclbhrgntHdyJk "
    ),
    (38, 36): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ nrGdCwoIexJzpKtkvFAalHhbBscgufLyimqD "
        "GouADfInrFycgmKvEJdhqBkHxpasjebCwzLt GlBvoazrFKHfgxDdbLnEAwJmtiechyCsuIjp "
        "htFGbukmpyEewHcDsALIioKBdqvzjfJrxnlC vkCJbpqAmfsduFinytDoBaIelLrgzhcjxKGE "
        "wFpdszHntxfBkDGLeluqCAcKEovjIrhigJya afEkDeKsohxqntgAiywGBjLdIbFzmHrCJpcl "
        "uHEtDBbJoslFvphLyIxmanwKzifCrAkeqGgj "
    ),
    (39, 39): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLM etBKIwsjxEHnCLybaFoAflrvGhDckJzmMdugpiq "
        "IqvkADdLGzftbxJpecyrwniFMjhBHglCmKasuoE upFHayJDrhKzMlwqtAgbIBfioLxcmEjvdsnGCke "
        "GBrgsiMvJCcAoqHjdpEytkhwKfbDIaeulLnzFxm hCnqdmBwuirLtavHMpDelbGoIgxyFczsEkAKfJj "
        "jGLpKCvoaxizqeFdJwgEmbhIntMyusAfDHrkcBl EMzbkGFyeAxlpIcKgosDCtjuLqmfBvnJhdiHarw "
        "DmltHMcfIrAnbuBkGqEazpCweJiovFLgjKxdsyh "
    ),
    (39, 36): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ IuKyLCnrigMcaHkxmwqelsDhzpEvfdFGjboA "
        "eGjCLaKfiApFnvHdJqxlkIorubzgEhwBtMmy sgvKwktGMoHDClpBxLezhImabyErFcnqfJui "
        "IdzsEqKAtulnoCchJgykMrfjbGxBeDavpHLw wyfoAdJMbLhtcHEjprKDxmCsqkBuelFIaiGn "
        "oEglzqCMBtDchKdxmJvLjaypswibFrHuAnkf vrlAmdDuxgItKioekMbpawzFnhjJyGLcBfHs "
        "LqjdhMvFEJteyHiCIDnbuAsGkzKmraBgpcfx "
    ),
    (40, 40): (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN etBGMwsjxELnCIybpiHqaFoAflrvKhDckNzmJdug "
        "MqvkuoHEADdIKzftbxNpecyrwniFJjhBLglCmGas upFLayNDrhGzJlwqtAgbMBfioIxcmEjvdsnKCkeH "
        "KBrgsiJvFxmHNCcAoqLjdpEytkhwGfbDMaeulInz hCnqdmBwuirItavLHfNjJpDelbKoMgxyFczsEkAG "
        "jKIpGCvoaxizqeFdNwgEmbhMntJyusAfcBlHDLrk EJzbkKFyeAxlpMcGgosDCtjuIqmfaHrwBvnNhdiL "
        "DmltLJcfMrAnbuBksyHhKqEazpCweNiovFIgjGxd "
    ),
}
