interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Working
      at a steady pace, one cut at a time, Ilse takes six minutes to saw a plank into
      three pieces. How long does she take to saw a plank like it into six pieces
      with the same kind of cut?\nChoices: 0 = Eighteen minutes.; 1 = Twelve minutes.;
      2 = Nine minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time does not grow with the number of pieces. Choice
        1 fails, because the time does not decrease with the number of pieces. Choice
        2 fails, because the time does not decrease with the number of pieces. The
        plank is cut into three pieces in six minutes, which means each cut takes
        two minutes. To cut the plank into six pieces, Ilse must make five cuts. Therefore,
        the total time is 5 cuts * 2 minutes per cut = 10 minutes. No choice says
        that. The answer is 3."}}],"created":1798219708,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":117,"prompt_tokens":1379,"total_tokens":1496,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-lA7F4MUQD6ClccXoDVaY3ySezIi1GgL3","timings":{"cache_n":1294,"prompt_n":85,"prompt_ms":5260.022,"prompt_per_token_ms":61.882611764705885,"prompt_per_second":16.159628229691815,"predicted_n":117,"predicted_ms":17687.626,"predicted_per_token_ms":152.47953448275862,"predicted_per_second":6.558257168033743}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7ebad9247bc262740f46c032f281f0f9a8aca88b5439146e5d468e5f97e053c1
  repeat: 0
version: 1
