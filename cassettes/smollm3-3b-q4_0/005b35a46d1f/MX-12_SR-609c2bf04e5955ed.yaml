interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Teo
      is crossing the countryside far above the ground at thirty kilometres an hour,
      with no cabin around him. He dangles a ribbon, and it does not even flutter.
      How come?\nChoices: 0 = The windows of his aeroplane are shut.; 1 = His balloon
      moves along with the wind.; 2 = He is flying a hang glider straight into the
      wind.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the windows of his aeroplane being shut would not prevent
        the ribbon from fluttering. Choice 1 fits, because the balloon moves along
        with the wind, so the ribbon would not flutter. Choice 2 fails, because a
        hang glider straight into the wind would not prevent the ribbon from fluttering.
        Choice 3 fails, because the correct answer is not none of the above. The answer
        is 1"}}],"created":1798276374,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":90,"prompt_tokens":804,"total_tokens":894,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-Efwbe9LOZNPrwHsDlhGrJY06ASUZlBVi","timings":{"cache_n":707,"prompt_n":97,"prompt_ms":3679.19,"prompt_per_token_ms":37.92979381443299,"prompt_per_second":26.364498707595963,"predicted_n":90,"predicted_ms":38778.556,"predicted_per_token_ms":435.71411235955054,"predicted_per_second":2.2950828803424246}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 609c2bf04e5955ed55fb292a60d3d704845d568b81ae52e72dc9558dd2db7206
  repeat: 0
version: 1
