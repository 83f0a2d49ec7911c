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
        0 fails, because the time does not grow with the number of pieces. Choice
        1 fails, because the time does not grow with the number of pieces. Choice
        2 fails, because the time does not grow with the number of pieces. The time
        it takes to cut a plank into three pieces is six minutes. To cut a plank into
        six pieces, you need to make five cuts. Since each cut takes six minutes,
        five cuts take 5 * 6 = 30 minutes. No choice says that. The answer is 3"}}],"created":1798219735,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":112,"prompt_tokens":1373,"total_tokens":1485,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-FPwRXcWF4RjtZdAkbgxgRTZ2sbkkaT9a","timings":{"cache_n":1294,"prompt_n":79,"prompt_ms":5294.558,"prompt_per_token_ms":67.01972151898734,"prompt_per_second":14.920981128169718,"predicted_n":112,"predicted_ms":22386.612,"predicted_per_token_ms":201.6811891891892,"predicted_per_second":4.958320624844885}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b2a9aae507aac84d34df1cc259d997da11500e6701cdb433dbcd227285cb1f37
  repeat: 0
version: 1
