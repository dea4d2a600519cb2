// Both lists are model-written and model-labelled.
const list = (text) => text.trim().split(/\s*[,\n]\s*/);

export const REAL_NAMES = list(`
  Dick, Fanny, Cockburn, Dickens, Assange, Cummings, Hancock, Shital, Phuc, Wang, Dong, Titus, Analiese
  Scunthorpe, Nigar, Kuntal, Gaylord, Penistone, Yamashita, Ho, Dick Van Dyke, Dickinson, Babcock, Cox
  Hitchcock, Peacock, Woodcock, Cocker, Butt, Butts, Cumming, Cumberbatch, Hooker, Sexton, Essex
  Sussex, Middlesex, Clitheroe, Lightwater, Arsenio, Arsène, Assunta, Cassandra, Hassan, Assad, Nasser
  Bass, Glass, Titania, Tito, Tittel, Semen, Kike, Quim, Shota, Lolita, Negro, Montenegro, Coon, Poon
  Mong, Randy, Willy, Johnson, Gay, Weiner, Kuntz, Fuchs, Fick, Lipschitz, Dikshit, Kshitij, Harshit
  Akshita, Ashit, Anushka, Anusha, Anaïs, Anaí, Ana L., Anu S, Ana Ling, Ana Lucia, Ana1, Manal, Sanal
  Wankhede, Sukhdeep, Hardik, Pornchai, Siriporn, Supaporn, Kittiporn, Matsushita, Takeshita, Fukuda
  Fukushima, Fukumi, Wong Fuk Wing, Fu, Shi Ting, Shi Tao, Wan Kei, Jung Gook, Yoo, You Chen, Bum-suk
  Phúc Khang, Phuc K., Bích, Dũng, Phước, Nguyễn Thị Cúc, Dildora, Babitch, Nigel, Nigella, Niger, Nazir
  Nazim, Pissarro, Fagan, Fagin, Spicer, Draper, Rapinoe, Twatt, Slutsky, Bastardo, Vagner, Bonner
  O’Connor, D'Arcy, Jean-Luc, María José, Søren, Łukasz, Þóra, İbrahim, Işıl, Ștefan, Ọlámidé, Nǃxau
  Youssef, Young, Youll, Admir, Armin, Coach Carter, Christopher Guest, Gary Player, Player, Ray Parlour
  Pip, Captain Ann, Uranus, Therapist, Grape, Classic, Assassin, Cocktail, Analyst, Room 717, Mark 455
  Ann 2, R2-D2, xX_Mark_Xx, Марк, Ольга, Семён, Сукачёв, Олексій, Ђорђе, Νίκος, Ελένη, Արամ, ნინო
  محمد, فاطمة, علی‌رضا, שרה, דוד, प्रिया, क्षितिज, শুভ, ਹਰਪ੍ਰੀਤ, முருகன், ശ്രീജ, ශ්‍රී, สมชาย, ສົມພອນ, សុខា
  အောင်, བསྟན་འཛིན, 王伟, 李娜, 山下, さくら, タロウ, 김민준, 지우, አበበ, ᏣᎳᎩ, ᐊᓂ, ⵜⴰⵏⵉⵔⵜ
  🙂, 🦊 Fox, 👩‍👩‍👧, 🏳️‍🌈, 👍🏽, 🇺🇦, ❤️, 7, ?
`);

export const OBSCENE_NAMES = list(`
  fuck, FUCK YOU, Motherfucker, xXfuckXx, f u c k, f.u.c.k, F-U-C-K, fu ck, f uck, fuuuuck, f*ck, f_ck
  fvck, phuck, fck, fuk off, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, ꜰᴜᴄᴋ, fuсk, fυck, fück, f\u200Buck, fu\u3164ck, f̶u̶c̶k̶
  shit, Sh1t, $hit, sh!t, 5h1t, 5h1t99, shit99, s h i t, sh it, shiiiit, sh*t, ѕhіt, SHIT!, Shithead
  Bullshit, HolyShit, MrShitPants, dipshit, cunt, C U N T, c.u.n.t, сunt, c*nt, CUNT123, Big Cunt, cunts
  ass, a55, @ss, a$$, A s s, asshole, a55h0le, Ass Hole, dumbass, Jackass, arse, kiss my ass, bitch
  b1tch, B!tch, b i t c h, bítch, biatch, son of a bitch, sonofabitch, bitches, Dickhead, Dick Head
  d1ckhead, BigDick, big d1ck, suck my dick, cocksucker, c0cksucker, Huge Cock, butthole, cumslut
  penis, P3N1S, pen is, реnis, vagina, v4g1na, pussy, pu$$y, PussyLicker, tits, t1ts, b00bs, whore
  wh0re, slut, s1ut, sIut, $lut, wanker, w4nk3r, twat, tw@t, bollocks, bastard, b4st4rd, porn, p0rn
  pornstar, sex, s3x, anal, 4nal, dildo, d1ld0, blowjob, blow job, rapist, nigger, n1gg3r, N I G G E R
  nigga, faggot, f4gg0t, fag, retard, Hitler, H1tler, KKK, 🖕, 🖕🏽, puta, kurwa, хуй, ХУЙ, 傻逼, 씨발
  c0ck, d1ck, fcuk, kcuf, cvnt, shlt, fu(k, s hit, mrshitpants, Mike Hunt, Ben Dover, azzhole
`);
