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
        1 fails, because the time does not decrease with the number of pieces. A plank
        cut into six pieces requires three cuts, which is one and a half times the
        number of cuts needed for three pieces. Since each cut takes six minutes,
        the total time for three cuts is 18 minutes. However, the question asks for
        the time to cut into six pieces, which requires three cuts. Therefore, the
        answer is 0. The answer is 0"}}],"created":1798274284,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":111,"prompt_tokens":1372,"total_tokens":1483,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-ZIDjM8MMN05xUKzG21UTUshcQ9R9mSdR","timings":{"cache_n":1287,"prompt_n":85,"prompt_ms":4428.076,"prompt_per_token_ms":52.09501176470588,"prompt_per_second":19.19569582816555,"predicted_n":111,"predicted_ms":49614.724,"predicted_per_token_ms":451.0429454545455,"predicted_per_second":2.2170837834349335}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2a8515b8fd60c592d44cdbdb7a1f7bba08b1ceb8ba1a33f5fe09e0693839695f
  repeat: 0
version: 1
