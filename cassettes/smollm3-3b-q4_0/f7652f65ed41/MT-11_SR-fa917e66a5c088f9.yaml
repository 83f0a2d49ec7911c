interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ilse
      needs six minutes to turn one plank into three pieces. If every cut is alike
      and goes through one piece of wood, how much time does she need to turn another
      such plank into six?\nChoices: 0 = Nine minutes.; 1 = Twelve minutes.; 2 = Eighteen
      minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because six minutes turns one plank into three pieces. Choice 1 fails,
        because it does not follow the pattern of the previous cuts. Choice 2 fails,
        because it does not follow the pattern of the previous cuts. Each plank takes
        six minutes to turn into three pieces, so to turn another plank into six pieces,
        Ilse needs to make three cuts. Since each cut takes six minutes, three cuts
        take 3 * 6 = 18 minutes. The answer is 2"}}],"created":1798275258,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":1322,"total_tokens":1425,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-8JB1jxeV25tgqirZ8J6lHA6YA53j2zpN","timings":{"cache_n":1243,"prompt_n":79,"prompt_ms":4391.724,"prompt_per_token_ms":55.591443037974685,"prompt_per_second":17.988379961946606,"predicted_n":103,"predicted_ms":48528.605,"predicted_per_token_ms":475.770637254902,"predicted_per_second":2.101853123534047}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fa917e66a5c088f975b599298d46b3993cf89f52351faf90164d8cd8f1717dcf
  repeat: 0
version: 1
