// Written by `npm run books`.
export default `
012 a345 aa667 aaf677 ab467 abb556 abc577 abd673 abe637 abf464 ac467 acb575 acc633 acd376
ace446 ad456 adb537 adc753 add563 ade536 adf454 ae356 aeb544 aec334 aed535 af367 afc335 ah354
b134 ba506 baa277 bab267 bac266 bad670 bae570 baf570 bb325 bba640 bbb651 bbc603 bbd263 bbe223
bbf603 bc561 bca724 bcaf224 bcb236 bcc504 bcd157 bce166 bd541 bdc361 bde461 bdf441 be153
beb304 bec141 bed331 bf561 bfb137 bfd135 c134 ca256 caa000 cab005 cac057 cad627 cae552 cb561
cba472 cbaf422 cbb045 cbc362 cbd617 cbe515 cc056 cca117 ccb115 ccc004 cd351 cdb416 cdd613
cde313 ce425 d134 da205 dae220 daf200 db251 dbc601 dbe621 dbf221 dc501 dcb126 dcd160 dce100
dd241 de103 df104 e134 ea056 eb510 ebb023 ebc211 ebd001 ec225 ed041 ee142 f134 fa506 fb561
fbb017 fbd015 fd013 h021
`;
